package dev.woodgrain.ide.debug;

import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.board.Insides;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Charges the cycles of a frame to what they were spent on. A frame that will not end goes on over several runs. */
final class Ledger {
    private static final int VBLANK = 1;
    private static final int BLANKING = 2;

    /** The three lines of sync, and the wait for the first of them, are no part of the time that is left over. */
    private static final int SYNC_CYCLES = 4 * 76;

    private final List<Source> sources;
    private final int[] cycles;
    private final int[] sinceThePicture;
    private final BitSet charged = new BitSet();
    private final BitSet outermost = new BitSet();
    private int leastDepth = Integer.MAX_VALUE;
    private int scanlines;
    private boolean pictureIsOver;

    Ledger(List<Source> sources) {
        this.sources = sources;
        cycles = new int[sources.size()];
        sinceThePicture = new int[sources.size()];
    }

    void charge(int source, int spent, int depth) {
        if (spent == 0) {
            return;
        }
        charged.set(source);
        cycles[source] += spent;
        sinceThePicture[source] += pictureIsOver ? spent : 0;
        if (depth < leastDepth) {
            leastDepth = depth;
            outermost.clear();
        }
        if (depth == leastDepth) {
            outermost.set(source);
        }
    }

    void noteWrite(int register, Insides insides) {
        if (register == VBLANK && !pictureIsOver) {
            pictureIsOver = (insides.register(VBLANK) & BLANKING) != 0;
        }
    }

    /** The last source is that of the run's last instruction, which in a whole frame is whatever waited for sync. */
    FrameCost close(Frame frame, int last) {
        scanlines += frame.scanlines();
        int waiting = frame.endedWithVsync() ? sinceThePicture[last] : 0;
        Map<Source, Integer> spent = new LinkedHashMap<>();
        charged.stream().forEach(source -> spent.put(sources.get(source), cycles[source]));
        FrameCost cost = new FrameCost(
                scanlines,
                frame.endedWithVsync() ? Optional.of(sources.get(last)) : Optional.empty(),
                spent,
                charged.stream().map(source -> sinceThePicture[source]).sum() - waiting,
                Math.max(0, waiting - SYNC_CYCLES),
                outermost.stream().mapToObj(sources::get).toList());
        outermost.clear();
        leastDepth = Integer.MAX_VALUE;
        // A game that hangs for hours must not overflow its accounts.
        if (frame.endedWithVsync() || scanlines > Integer.MAX_VALUE / SYNC_CYCLES) {
            clear();
        }
        return cost;
    }

    void clear() {
        charged.stream().forEach(source -> {
            cycles[source] = 0;
            sinceThePicture[source] = 0;
        });
        charged.clear();
        scanlines = 0;
        pictureIsOver = false;
    }
}
