package dev.woodgrain.emulator.tia;

import dev.woodgrain.emulator.controller.Socket;
import dev.woodgrain.emulator.sound.Sound;
import dev.woodgrain.emulator.state.Archive;
import dev.woodgrain.emulator.television.Loudspeaker;
import dev.woodgrain.emulator.television.Screen;

/**
 * The TIA's registers and its beam. Nothing runs clock by clock: a write moves the beam to where the write shows, has
 * just the part that it changes draw up to there, and then changes it.
 */
public final class Tia {
    /** What a write means for the rest of the console. */
    public enum Signal {
        NONE,
        HALT,
        VSYNC_ENDED
    }

    private static final int CLOCKS_PER_CYCLE = 3;
    private static final int CLOCKS_PER_LINE = 228;
    static final int BLANK_CLOCKS = CLOCKS_PER_LINE - Screen.WIDTH;
    private static final int HMOVE_BAR_WIDTH = 8;
    private static final int DRIVEN_BITS = 0xC0;

    private final Player player0 = new Player();
    private final Player player1 = new Player();
    private final Missile missile0 = new Missile(player0);
    private final Missile missile1 = new Missile(player1);
    private final Ball ball = new Ball();
    private final MovingObject[] objects = {player0, player1, missile0, missile1, ball};
    private final Playfield playfield = new Playfield();
    private final Motion motion;
    private final Collisions collisions = new Collisions();
    private final Mixer mixer;
    private final Sound sound;
    private final Screen screen;
    private final Socket[] sockets;

    private long lineStart; // In colour clocks since power-on.
    private int endOfBlank = BLANK_CLOCKS;

    public Tia(Screen screen, Loudspeaker loudspeaker, Socket left, Socket right) {
        this.screen = screen;
        mixer = new Mixer(screen, objects, playfield, collisions);
        motion = new Motion(objects, ball, mixer);
        sound = new Sound(loudspeaker);
        sockets = new Socket[] {left, right};
    }

    /** Reads a register. The chip drives only the top two bits; the rest keep what was on the bus. */
    public int read(int address, int dataBus, long cycle) {
        int register = address & 0x0F;
        int driven = switch (register) {
            case 0x8, 0x9, 0xA, 0xB -> sockets[register >> 1 & 1].isPaddlePinHigh(register & 1, cycle) ? 0x80 : 0;
            case 0xC, 0xD -> sockets[register & 1].isTriggerHigh() ? 0x80 : 0;
            case 0xE, 0xF -> 0;
            default -> {
                mixer.mixTo(moveBeam(cycle, 0) - BLANK_CLOCKS);
                yield collisions.read(register);
            }
        };
        return driven | (dataBus & ~DRIVEN_BITS);
    }

    public Signal write(int address, int value, long cycle) {
        int register = address % Register.COUNT;
        int clock = moveBeam(cycle, Register.latency(register));
        int x = Math.max(0, clock - BLANK_CLOCKS);
        switch (register) {
            case Register.VSYNC -> {
                return mixer.writeVsync(value, x) ? Signal.VSYNC_ENDED : Signal.NONE;
            }
            case Register.WSYNC -> {
                return Signal.HALT;
            }
            case Register.VBLANK -> writeVblank(value, x, cycle);
            case Register.RSYNC -> cutLineShort(clock);
            case Register.NUSIZ0 -> writeNusiz(player0, missile0, value, clock);
            case Register.NUSIZ1 -> writeNusiz(player1, missile1, value, clock);
            case Register.COLUP0, Register.COLUP1, Register.COLUPF, Register.COLUBK ->
                mixer.writeColour(register - Register.COLUP0, value, x);
            case Register.CTRLPF -> writeCtrlpf(value, x);
            case Register.REFP0 -> stir(drawn(player0, x).writeRefp(value), clock);
            case Register.REFP1 -> stir(drawn(player1, x).writeRefp(value), clock);
            case Register.PF0 -> playfield.writePf0(value, x);
            case Register.PF1 -> playfield.writePf1(value, x);
            case Register.PF2 -> playfield.writePf2(value, x);
            case Register.RESP0, Register.RESP1, Register.RESM0, Register.RESM1, Register.RESBL ->
                drawn(objects[register - Register.RESP0], x).reset(countAfterReset(clock));
            case Register.AUDC0, Register.AUDC1, Register.AUDF0, Register.AUDF1, Register.AUDV0, Register.AUDV1 ->
                sound.write(register - Register.AUDC0, value, cycle);
            case Register.GRP0 -> writeGrp0(value, x, clock);
            case Register.GRP1 -> writeGrp1(value, x, clock);
            case Register.ENAM0 -> stir(drawn(missile0, x).writeEnam(value), clock);
            case Register.ENAM1 -> stir(drawn(missile1, x).writeEnam(value), clock);
            case Register.ENABL -> stir(drawn(ball, x).writeEnabl(value), clock);
            case Register.HMP0, Register.HMP1, Register.HMM0, Register.HMM1, Register.HMBL ->
                motion.writeHm(register - Register.HMP0, value);
            case Register.VDELP0 -> stir(drawn(player0, x).writeVdelp(value), clock);
            case Register.VDELP1 -> stir(drawn(player1, x).writeVdelp(value), clock);
            case Register.VDELBL -> stir(drawn(ball, x).writeVdelbl(value), clock);
            case Register.RESMP0 -> stir(writeResmp(player0, missile0, value, x), clock);
            case Register.RESMP1 -> stir(writeResmp(player1, missile1, value, x), clock);
            case Register.HMOVE -> hmove(clock);
            case Register.HMCLR -> motion.clear();
            case Register.CXCLR -> {
                mixer.mixTo(x);
                collisions.clear();
            }
            default -> {}
        }
        return Signal.NONE;
    }

    public int soundRegister(int register) {
        return sound.register(register);
    }

    /** Brings the picture and the sound up to a cycle. */
    public void catchUp(long cycle) {
        mixer.mixTo(moveBeam(cycle, 0) - BLANK_CLOCKS);
        sound.catchUp(cycle);
    }

    /** The cycle at which the beam's line began. */
    public long startOfLine() {
        return lineStart / CLOCKS_PER_CYCLE;
    }

    /** The cycle until which a WSYNC in this one holds the processor. */
    public long endOfHalt(long cycle) {
        return cycle * CLOCKS_PER_CYCLE <= lineStart ? startOfLine() : (lineStart + CLOCKS_PER_LINE) / CLOCKS_PER_CYCLE;
    }

    /** Finishes the lines that end by then, and returns the colour clock within the line. */
    private int moveBeam(long cycle, int latency) {
        long now = cycle * CLOCKS_PER_CYCLE + latency;
        while (now - lineStart >= CLOCKS_PER_LINE) {
            finishLine(CLOCKS_PER_LINE);
            lineStart += CLOCKS_PER_LINE;
        }
        int clock = (int) (now - lineStart);
        motion.runTo(clock, endOfBlank);
        return clock;
    }

    private void finishLine(int clock) {
        motion.runTo(clock, endOfBlank);
        mixer.mixTo(clock - BLANK_CLOCKS);
        for (MovingObject object : objects) {
            object.drawTo(clock - BLANK_CLOCKS);
            object.startLine();
        }
        screen.nextLine();
        playfield.startLine();
        motion.startLine();
        blankUntil(0);
    }

    /** RSYNC: the line ends one cycle later, and if it is still in its blank it stays there. */
    private void cutLineShort(int clock) {
        finishLine(clock < endOfBlank ? Math.min(clock + CLOCKS_PER_CYCLE, endOfBlank) : clock + CLOCKS_PER_CYCLE);
        lineStart += clock + CLOCKS_PER_CYCLE;
    }

    private void hmove(int clock) {
        // The start of a line clears the latch that makes the blank longer, so a late HMOVE leaves no bar.
        if (clock > 0 && clock < BLANK_CLOCKS) {
            blankUntil(HMOVE_BAR_WIDTH);
        }
        motion.start(clock);
    }

    private void blankUntil(int x) {
        endOfBlank = BLANK_CLOCKS + x;
        mixer.startAt(x);
        for (MovingObject object : objects) {
            object.startAt(x);
        }
    }

    /** A reset anywhere in the blank acts as one two clocks before its end would. */
    private int countAfterReset(int clock) {
        return Math.max(0, Math.min(2, endOfBlank - clock));
    }

    private void writeGrp0(int value, int x, int clock) {
        boolean own = drawn(player0, x).writeGrp(value);
        boolean other = drawn(player1, x).passGraphicsOn();
        stir(own || other, clock);
    }

    private void writeGrp1(int value, int x, int clock) {
        boolean own = drawn(player1, x).writeGrp(value);
        boolean other = drawn(player0, x).passGraphicsOn();
        boolean enable = drawn(ball, x).passEnableOn();
        stir(own || other || enable, clock);
    }

    private void stir(boolean objectChanged, int clock) {
        if (objectChanged && clock < endOfBlank) {
            mixer.collideInBlank(clock - BLANK_CLOCKS);
        }
    }

    private void writeVblank(int value, int x, long cycle) {
        mixer.writeVblank(value, x);
        for (Socket socket : sockets) {
            socket.configure((value & 0x80) != 0, (value & 0x40) != 0, cycle);
        }
    }

    private void writeCtrlpf(int value, int x) {
        mixer.writeCtrlpf(value, x);
        playfield.writeCtrlpf(value, x);
        drawn(ball, x).writeCtrlpf(value);
    }

    private void writeNusiz(Player player, Missile missile, int value, int clock) {
        int x = clock - BLANK_CLOCKS;
        drawn(player, x).writeNusiz(value, clock < endOfBlank);
        drawn(missile, x).writeNusiz(value);
    }

    private static boolean writeResmp(Player player, Missile missile, int value, int x) {
        player.drawTo(x);
        return drawn(missile, x).writeResmp(value);
    }

    private static <T extends MovingObject> T drawn(T object, int x) {
        object.drawTo(x);
        return object;
    }

    public void keepIn(Archive archive) {
        for (MovingObject object : objects) {
            object.keepIn(archive);
        }
        playfield.keepIn(archive);
        motion.keepIn(archive);
        collisions.keepIn(archive);
        mixer.keepIn(archive);
        sound.keepIn(archive);
        lineStart = archive.keep(lineStart);
        endOfBlank = archive.keep(endOfBlank);
    }
}
