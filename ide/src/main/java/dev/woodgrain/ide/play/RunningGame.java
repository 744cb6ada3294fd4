package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.Port;
import dev.woodgrain.emulator.UnknownCartridgeException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One cartridge from the moment it is switched on, wired to the player's hands and to a television. */
final class RunningGame {
    private final Console console;
    private final Hands hands;
    private final Phosphor phosphor;
    private final FrameWatch watch = new FrameWatch();
    private final short[] samples = new short[Frame.MAX_SAMPLES];
    private final Map<Port, Controller> plugged = new EnumMap<>(Port.class);
    private Optional<VoxWatch> vox = Optional.empty();
    private Optional<String> trouble = Optional.empty();

    RunningGame(Cartridge cartridge, Hands hands) throws UnknownCartridgeException {
        this.console = cartridge.switchOn();
        this.hands = hands;
        this.phosphor = new Phosphor(console.tv());
    }

    void offer(VoxWatch atariVox) {
        vox = Optional.of(atariVox);
        atariVox.attachTo(console);
    }

    Frame runFrame() {
        for (Port port : Port.values()) {
            Controller wanted = hands.controller(port);
            if (wanted != plugged.getOrDefault(port, Controller.JOYSTICK)) {
                plugged.put(port, wanted);
                console.plug(port, wanted);
            }
        }
        console.setControls(hands.takeControls());
        Frame frame = console.runFrame();
        vox.ifPresent(VoxWatch::endFrame);
        phosphor.receive(frame);
        trouble = watch.troubleAfter(frame, console);
        return frame;
    }

    Picture picture(boolean blended) {
        return new Picture(
                phosphor.light(blended),
                console.frameNumber(),
                console.tv().framesPerSecond(),
                trouble,
                vox.map(VoxWatch::utterance).orElse(List.of()));
    }

    /** How long a frame takes on the real console, which keeps the sound whole however many scanlines it has. */
    double secondsOf(Frame frame) {
        return frame.copySamples(samples) / (double) Frame.SAMPLE_RATE;
    }
}
