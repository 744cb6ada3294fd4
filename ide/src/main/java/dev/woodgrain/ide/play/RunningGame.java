package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.Port;
import dev.woodgrain.ide.debug.CarryOver;
import dev.woodgrain.ide.debug.Debugger;
import dev.woodgrain.ide.debug.Interests;
import dev.woodgrain.ide.debug.Lookout;
import dev.woodgrain.ide.debug.Plugs;
import dev.woodgrain.ide.debug.Restart;
import dev.woodgrain.ide.debug.Sight;
import dev.woodgrain.ide.debug.Trouble;
import dev.woodgrain.ide.debug.Watched;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** One play of a cartridge, wired to the player's hands, to a television and to a debugger. */
final class RunningGame {
    /** Enough for a game to set itself up and draw, so that an edit shows at once, even during a pause. */
    private static final int FRAMES_BEFORE_THE_FIRST_PICTURE = 4;

    /** One in which the edited blocks run, and two to blend. */
    private static final int FRAMES_TO_SHOW_AN_EDIT = 3;

    /** Nobody reads figures faster. */
    private static final int FRAMES_BETWEEN_SIGHTS = 6;

    private static final int FRAMES_TO_READ_OF_A_RESTART = 240;

    private final Hands hands;
    private final Optional<VoxWatch> vox;
    private final Console console;
    private final Debugger debugger;
    private final Phosphor phosphor;
    private final FrameWatch watch;
    private final short[] samples = new short[Frame.MAX_SAMPLES];
    private final boolean isCarriedOver;
    private Cartridge cartridge;
    private Optional<Restart> restart = Optional.empty();
    private Optional<Lookout> lookout;
    private Optional<Sight> sight = Optional.empty();
    private Sight.Search search = Sight.Search.NONE;
    private Optional<String> trouble = Optional.empty();
    private boolean isLive;

    /** It goes on from where an earlier game is, if there is one and it can. That one is then of no more use. */
    RunningGame(Cartridge cartridge, Hands hands, Optional<VoxWatch> vox, Optional<RunningGame> earlier) {
        this.cartridge = cartridge;
        this.hands = hands;
        this.vox = vox;
        Console first = switchOn();
        restart = earlier.flatMap(old -> CarryOver.into(first, cartridge.map().orElseThrow(), old.debugger));
        isCarriedOver = earlier.isPresent() && restart.isEmpty();
        console = restart.isPresent() ? switchOn() : first;
        phosphor = new Phosphor(console.tv());
        watch = new FrameWatch(cartridge.map().isPresent());
        debugger = new Debugger(console, cartridge.map(), this::receive);
        lookout = cartridge.map().map(map -> new Lookout(debugger));
    }

    /** Plays until there is a picture. What starts a game can be stopped at; a carried game must first show. */
    void start(Interests interests) {
        attendTo(isCarriedOver ? Interests.NONE : interests);
        int frames = isCarriedOver ? FRAMES_TO_SHOW_AN_EDIT : FRAMES_BEFORE_THE_FIRST_PICTURE;
        for (int frame = 0; frame < frames && !hasStopped(); frame++) {
            runFrame();
        }
        attendTo(interests);
    }

    Cartridge cartridge() {
        return cartridge;
    }

    /** Takes on the names and blocks of another build of the same ROM. */
    void relabel(Cartridge same) {
        cartridge = same;
        debugger.remap(same.map().orElseThrow());
        lookout = lookout.map(Lookout::remapped);
        sight = Optional.empty();
    }

    void attendTo(Interests interests) {
        lookout.ifPresent(notes -> notes.attendTo(interests));
        sight = Optional.empty();
    }

    /** Empty if the game has stopped short of the frame's end. */
    Optional<Frame> runFrame() {
        long from = debugger.frame();
        isLive = true;
        Optional<Frame> frame = debugger.play(
                hands.takeControls(), new Plugs(hands.controller(Port.LEFT), hands.controller(Port.RIGHT)));
        isLive = false;
        search = Sight.Search.NONE;
        lookout.ifPresent(notes -> notes.notePlayFrom(from));
        frame.ifPresent(whole -> {
            vox.ifPresent(VoxWatch::endFrame);
            trouble = watch.troubleAfter(whole, console);
        });
        if (hasStopped() || debugger.frame() % FRAMES_BETWEEN_SIGHTS == 0) {
            settle(search);
        }
        return frame;
    }

    boolean hasStopped() {
        return debugger.stop().isPresent();
    }

    /** After a rewind, a step follows what was played, and does not forget it. */
    void stepFrame() {
        if (debugger.frame() < debugger.lastFrame()) {
            debugger.retrace();
        } else {
            runFrame();
        }
        settle(Sight.Search.NONE);
    }

    /** Says whether the step is over by the end of the next frame. If not, it goes on as the game is played. */
    boolean step(Debugger.Stride stride) {
        if (stride == Debugger.Stride.BLOCK && debugger.stepInPlace()) {
            settle(Sight.Search.NONE);
            return true;
        }
        debugger.stopAfter(stride);
        stepFrame();
        if (!hasStopped()) {
            stepFrame();
        }
        return hasStopped();
    }

    void cancelStep() {
        debugger.cancelStep();
        sight = Optional.empty();
    }

    void stepBack(BooleanSupplier goesOn) {
        boolean found = lookout.isPresent() && debugger.stepBack(goesOn);
        settle(found || !goesOn.getAsBoolean() ? Sight.Search.NONE : Sight.Search.NO_EARLIER_BLOCK);
    }

    void findWhoSet(Watched.Key key, BooleanSupplier goesOn) {
        boolean found = find(key)
                .filter(variable -> debugger.findWhoSet(variable, goesOn))
                .isPresent();
        settle(found || !goesOn.getAsBoolean() ? Sight.Search.NONE : Sight.Search.NEVER_SET);
    }

    void announceSearch() {
        settle(Sight.Search.UNDER_WAY);
    }

    void goToFrame(long frame) {
        debugger.goToFrame(frame);
        trouble = Optional.empty();
        settle(Sight.Search.NONE);
    }

    void goTo(Trouble past) {
        debugger.goTo(past);
        settle(Sight.Search.NONE);
    }

    void write(Watched.Key key, int value) {
        find(key).ifPresent(variable -> debugger.write(variable, value));
        sight = Optional.empty();
    }

    Script script() {
        Controller plugged = debugger.plugged();
        boolean isExact = !isCarriedOver && !debugger.wasMeddledWith() && plugged != Controller.KEYPAD;
        String heading =
                Words.of("script.heading", console.frameNumber(), plugged.name().toLowerCase(Locale.ROOT));
        return new Script("# " + heading + "\n" + debugger.script(), isExact);
    }

    Picture picture(boolean blended) {
        if (sight.isEmpty()) {
            sight = lookout.map(notes -> notes.sight(search));
        }
        Status status = new Status(
                debugger.firstFrame(),
                debugger.frame(),
                debugger.lastFrame(),
                restart.filter(why -> debugger.lastFrame() < FRAMES_TO_READ_OF_A_RESTART),
                sight,
                lookout.map(Lookout::geometry),
                lookout.map(Lookout::boxes).orElse(List.of()));
        return new Picture(
                phosphor.light(blended),
                console.frameNumber(),
                console.tv().framesPerSecond(),
                lookout.flatMap(Lookout::headline).or(() -> trouble),
                vox.map(VoxWatch::utterance).orElse(List.of()),
                status);
    }

    /** How long a frame takes on the real console, which keeps the sound whole however many scanlines it has. */
    double secondsOf(Frame frame) {
        return frame.copySamples(samples) / (double) Frame.SAMPLE_RATE;
    }

    private Console switchOn() {
        Console switchedOn = cartridge.switchOn();
        vox.ifPresent(atariVox -> atariVox.attachTo(switchedOn, () -> isLive));
        return switchedOn;
    }

    private void receive(Frame frame) {
        phosphor.receive(frame);
        lookout.ifPresent(Lookout::noteFrame);
    }

    private Optional<Watched> find(Watched.Key key) {
        return lookout.flatMap(notes -> notes.find(key));
    }

    /** Has the next picture show just where the game now is. */
    private void settle(Sight.Search outcome) {
        search = outcome;
        sight = Optional.empty();
        if (console.isWithinFrame()) {
            phosphor.receive(console.pictureSoFar());
        }
    }
}
