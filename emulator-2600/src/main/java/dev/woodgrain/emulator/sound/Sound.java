package dev.woodgrain.emulator.sound;

import dev.woodgrain.emulator.state.Archive;
import dev.woodgrain.emulator.television.Loudspeaker;
import dev.woodgrain.emulator.television.Raster;
import java.util.stream.IntStream;

/** Both channels, clocked twice a scanline, and the wire on which they are mixed. */
public final class Sound {
    private static final int CYCLES_PER_TICK = Raster.CYCLES_PER_LINE / 2;
    private static final int LOUDEST_SUM = 30;

    /** Leaves room in 16 bits for the overshoot of a smoothed step. */
    private static final int LOUDEST_LEVEL = 24_000;

    /**
     * The level for each sum of the two volumes. The channels pull on one resistor, so the second adds less than the
     * first: one at full volume gives two thirds of what both do.
     */
    private static final int[] LEVELS = IntStream.rangeClosed(0, LOUDEST_SUM)
            .map(sum -> 2 * LOUDEST_LEVEL * sum / (LOUDEST_SUM + sum))
            .toArray();

    private final Channel[] channels = {new Channel(), new Channel()};
    private final Loudspeaker loudspeaker;
    private long tick;
    private int level;

    public Sound(Loudspeaker loudspeaker) {
        this.loudspeaker = loudspeaker;
    }

    /** Writes one of AUDC0, AUDC1, AUDF0, AUDF1, AUDV0 and AUDV1, counted from 0. */
    public void write(int register, int value, long cycle) {
        catchUp(cycle);
        Channel channel = channels[register & 1];
        switch (register >> 1) {
            case 0 -> channel.writeAudc(value);
            case 1 -> channel.writeAudf(value);
            default -> channel.writeAudv(value);
        }
    }

    /** What such a register holds. The processor cannot read it. */
    public int register(int register) {
        return channels[register & 1].register(register >> 1);
    }

    public void catchUp(long cycle) {
        for (long now = cycle / CYCLES_PER_TICK; tick < now; tick++) {
            int mixed = LEVELS[channels[0].tick() + channels[1].tick()];
            if (mixed != level) {
                loudspeaker.step(tick, mixed - level);
                level = mixed;
            }
        }
    }

    public void keepIn(Archive archive) {
        channels[0].keepIn(archive);
        channels[1].keepIn(archive);
        tick = archive.keep(tick);
        level = archive.keep(level);
    }
}
