package dev.woodgrain.emulator;

import dev.woodgrain.emulator.board.Board;
import dev.woodgrain.emulator.board.Insides;
import dev.woodgrain.emulator.state.Archive;
import dev.woodgrain.emulator.television.Loudspeaker;
import dev.woodgrain.emulator.television.Raster;
import dev.woodgrain.emulator.television.Screen;
import dev.woodgrain.emulator.vox.AtariVox;
import dev.woodgrain.emulator.vox.Eeprom;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.zip.CRC32;

/**
 * An Atari 2600 with a cartridge in it. The same image, options and controls always give the same frames. Use it from
 * one thread at a time.
 */
public final class Console {
    /** A frame that overruns is given this many scanlines to end by itself, so that its true length is reported. */
    private static final int LONGEST_FRAME = 640;

    private static final int SOUND_REGISTERS = 6;
    private static final int TRIAL_FRAMES = 60;
    private static final int SETTLING_FRAMES = 10;
    private static final int LARGEST_STATE = 16 * 1024;

    private final Snapshot.Model model;
    private final Frame frame;
    private final Screen screen;
    private final Loudspeaker loudspeaker;
    private final Station left;
    private final Station right;
    private final Board board;
    private final ByteBuffer stateBuffer = ByteBuffer.allocate(LARGEST_STATE);

    private Controls controls = Controls.AT_REST;
    private AtariVoxListener atariVoxListener = new AtariVoxListener() {};
    private long frameNumber;
    private boolean inSync = true;
    private boolean withinFrame;

    private Console(byte[] image, CartridgeType cartridge, Tv tv, Controller controller)
            throws UnknownCartridgeException {
        CRC32 checksum = new CRC32();
        checksum.update(image);
        model = new Snapshot.Model(checksum.getValue(), cartridge, tv);
        frame = new Frame(tv.raster().rows());
        screen = new Screen(tv.raster(), frame.picture());
        loudspeaker = new Loudspeaker(tv.raster());
        left = new Station(Port.LEFT, tv);
        right = new Station(Port.RIGHT, tv);
        board = new Board(Images.load(image, cartridge, tv), screen, loudspeaker, left.socket(), right.socket());
        plug(Port.LEFT, controller);
        plug(Port.RIGHT, controller);
    }

    /** Switches a console on, with {@link Options#AUTOMATIC}. */
    public static Console of(byte[] image) throws UnknownCartridgeException {
        return of(image, Options.AUTOMATIC);
    }

    /** Switches a console on. The image is copied. */
    public static Console of(byte[] image, Options options) throws UnknownCartridgeException {
        CartridgeType cartridge =
                options.cartridge().isPresent() ? options.cartridge().get() : Images.recognise(image);
        Tv tv = options.tv().isPresent()
                ? options.tv().get()
                : new Console(image, cartridge, Tv.NTSC, Controller.JOYSTICK).tvByTrial();
        return new Console(image, cartridge, tv, options.controller());
    }

    /** Runs to the next end of VSYNC, or cuts the frame off if none comes. The first call runs frame 0. */
    public Frame runFrame() {
        beginFrame();
        board.runToEndOfFrame();
        return endFrame();
    }

    /**
     * Internal: runs on, and asks after each instruction whether to stop. It gives the frame if that is over; if not,
     * the next call goes on with it.
     */
    public Optional<Frame> runUntil(BooleanSupplier stops) {
        beginFrame();
        return board.runUntil(stops) ? Optional.of(endFrame()) : Optional.empty();
    }

    /** Internal: whether {@link #runUntil} has stopped short of the frame's end. */
    public boolean isWithinFrame() {
        return withinFrame;
    }

    /** Internal: the picture as far as the beam has drawn it, over that of the frame before. */
    public Frame pictureSoFar() {
        return frame;
    }

    /** Internal: the line that the beam is on, counted from the end of VSYNC. */
    public int scanline() {
        return withinFrame ? screen.line() : 0;
    }

    /** Internal: the processor, the banks and the chips' registers. */
    public Insides insides() {
        return board.insides();
    }

    private void beginFrame() {
        if (!withinFrame) {
            screen.startFrame();
            // Like a television that has lost the signal, it then runs free at its own rate.
            board.beginFrame(inSync ? LONGEST_FRAME : tv().scanlines());
            withinFrame = true;
        }
    }

    private Frame endFrame() {
        withinFrame = false;
        inSync = board.endedWithVsync();
        if (inSync) {
            frameNumber++;
        }
        int sampleCount = loudspeaker.drain(board.cycle(), frame.samples());
        AtariVox atariVox = right.atariVox();
        if (atariVox != null) {
            atariVox.mixInto(frame.samples(), sampleCount, board.cycle());
        }
        frame.finish(screen.line(), sampleCount, inSync);
        return frame;
    }

    /** The number of the frame that runs next, which is how many times VSYNC has ended. */
    public long frameNumber() {
        return frameNumber;
    }

    /** The processor's cycles since power-on. A scanline is 76 of them. */
    public long cycles() {
        return board.cycle();
    }

    /**
     * An estimate of the cycles that a DPC+ cartridge's ARM code has spent since power-on. It takes no time here; on a
     * real cartridge the processor waits for it, one cycle for every 59 of these.
     */
    public long armCycles() {
        return board.armCycles();
    }

    /** Moves the controls. They stay so until the next call. */
    public void setControls(Controls newControls) {
        controls = newControls;
        left.follow(controls);
        right.follow(controls);
        board.setSwitches(controls.switchLevels());
    }

    /** Changes the controller in a port; the game goes on. */
    public void plug(Port port, Controller controller) {
        (port == Port.LEFT ? left : right).plug(controller, board.cycle());
        setControls(controls);
    }

    /**
     * Puts an AtariVox at the right port. It takes the place of the controller there as soon as the game speaks or
     * calls its memory, and its speech is then part of each frame's sound.
     *
     * @param memory the 32,768 bytes that it holds, which are copied; a byte never written is 255
     * @throws IllegalArgumentException if there are more or fewer
     */
    public void attachAtariVox(byte[] memory, AtariVoxListener listener) {
        if (memory.length != Eeprom.BYTES) {
            throw new IllegalArgumentException("An AtariVox holds 32,768 bytes, not " + memory.length + ".");
        }
        atariVoxListener = listener;
        right.setAtariVox(atariVoxHolding(memory.clone()));
        plug(Port.RIGHT, right.plugged());
    }

    /**
     * The byte at an address of RAM ($80 to $FF) or of the cartridge's current bank, with no side effect.
     *
     * @throws IllegalArgumentException if the address is a chip's register
     */
    public int peek(int address) {
        return board.peek(address);
    }

    /** Internal: one of the 4,096 bytes of a DPC+ cartridge's display RAM. */
    public int peekDisplayRam(int offset) {
        return board.peekDisplayRam(offset);
    }

    /**
     * Changes a byte of RAM, or of Superchip RAM.
     *
     * @throws IllegalArgumentException if there is no RAM at the address
     */
    public void poke(int address, int value) {
        board.poke(address, value);
    }

    /** What was last written to AUDC0, AUDC1, AUDF0, AUDF1, AUDV0 or AUDV1, counted from 0, less its unused bits. */
    public int soundRegister(int register) {
        return board.soundRegister(Objects.checkIndex(register, SOUND_REGISTERS));
    }

    /** Why the game has stopped for good, in a sentence that names the address; empty while it runs. */
    public Optional<String> fault() {
        return board.fault();
    }

    /** The television standard, as given or as worked out. */
    public Tv tv() {
        return model.tv();
    }

    /** The cartridge type, as given or as worked out. */
    public CartridgeType cartridge() {
        return model.cartridge();
    }

    /** Everything that the frames to come depend on. */
    public Snapshot snapshot() {
        keepIn(Archive.savingTo(stateBuffer.clear()));
        byte[] state = Arrays.copyOf(stateBuffer.array(), stateBuffer.position());
        Optional<byte[]> atariVoxMemory = Optional.ofNullable(right.atariVox()).map(AtariVox::contents);
        return new Snapshot(model, state, controls, left.plugged(), right.plugged(), atariVoxMemory);
    }

    /**
     * Goes back, or forward, to a snapshot. The next frame is the one that followed it.
     *
     * @throws IllegalArgumentException if it is of another image, cartridge type or television standard
     */
    public void restore(Snapshot snapshot) {
        if (!snapshot.model.equals(model)) {
            throw new IllegalArgumentException("The snapshot is of another cartridge or television standard.");
        }
        right.setAtariVox(snapshot.atariVoxMemory.map(this::atariVoxHolding).orElse(null));
        withinFrame = false;
        keepIn(Archive.restoringFrom(ByteBuffer.wrap(snapshot.state)));
        left.plug(snapshot.left, board.cycle());
        right.plug(snapshot.right, board.cycle());
        setControls(snapshot.controls);
    }

    private AtariVox atariVoxHolding(byte[] memory) {
        return new AtariVox(
                memory,
                tv().raster().cyclesPerSecond(),
                atariVoxListener::received,
                atariVoxListener::began,
                atariVoxListener::stored);
    }

    private void keepIn(Archive archive) {
        board.keepIn(archive);
        loudspeaker.keepIn(archive);
        left.keepIn(archive);
        right.keepIn(archive);
        frameNumber = archive.keep(frameNumber);
        inSync = archive.keep(inSync);
    }

    /** Plays for a second. Once the game has settled, each frame votes by its length. */
    private Tv tvByTrial() {
        int palLead = 0;
        for (int i = 0; i <= TRIAL_FRAMES; i++) {
            if (runFrame().endedWithVsync() && i >= SETTLING_FRAMES) {
                palLead += Raster.nearest(frame.scanlines()) == Raster.FIFTY_HERTZ ? 1 : -1;
            }
        }
        return palLead > 0 ? Tv.PAL : Tv.NTSC;
    }
}
