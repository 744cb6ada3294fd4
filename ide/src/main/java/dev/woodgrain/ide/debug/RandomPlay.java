package dev.woodgrain.ide.debug;

import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Controls;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Plays a game with seeded random input, to find what goes wrong in it. */
public final class RandomPlay {
    private static final int LONGEST_HOLD = 45;
    private static final int PADDLES = 4;

    /** The console's switches are touched about once in this many moves, so that a game gets somewhere between. */
    private static final int MOVES_BETWEEN_SWITCHES = 150;

    private static final List<Control> SWITCHES =
            List.of(Control.BLACK_AND_WHITE, Control.LEFT_DIFFICULTY_A, Control.RIGHT_DIFFICULTY_A);

    /**
     * Trouble, and how to meet it again.
     *
     * @param frames how many frames of the script must be run
     */
    public record Finding(Trouble trouble, String script, Controller controller, long frames) {}

    private final Random random;
    private final Controller controller;

    private RandomPlay(long seed, Controller controller) {
        this.random = new Random(seed);
        this.controller = controller;
    }

    /** Plays a console that has just been switched on. Each kind of trouble is told once for each first culprit. */
    public static List<Finding> of(Console console, GameMap map, long seed, int frames) {
        RandomPlay play = new RandomPlay(seed, map.build().readsPaddles() ? Controller.PADDLES : Controller.JOYSTICK);
        Debugger debugger = new Debugger(console, Optional.of(map), frame -> {});
        Map<List<Object>, Finding> findings = new LinkedHashMap<>();
        Controls controls = Controls.AT_REST;
        for (long nextMove = 0; debugger.frame() < frames; ) {
            if (debugger.frame() >= nextMove
                    && (debugger.frame() == 0 || debugger.cost().drawnBy().isPresent())) {
                controls = play.move(controls, nextMove == 0);
                nextMove = debugger.frame() + 1 + play.random.nextInt(LONGEST_HOLD);
            }
            debugger.play(controls, play.controller);
            for (Trouble trouble : debugger.takeTroubles()) {
                long inScript = console.frameNumber() - (trouble.kind() == Trouble.Kind.OVERRUN ? 1 : 0);
                findings.computeIfAbsent(
                        keyOf(trouble),
                        first -> new Finding(trouble, debugger.script(), play.controller, Math.max(1, inScript)));
                if (trouble.kind() == Trouble.Kind.HANG || trouble.kind() == Trouble.Kind.CRASH) {
                    return List.copyOf(findings.values());
                }
            }
        }
        return List.copyOf(findings.values());
    }

    /** What makes two troubles the same one. */
    public static List<Object> keyOf(Trouble trouble) {
        return List.of(trouble.kind(), trouble.culprits().get(0));
    }

    private Controls move(Controls held, boolean isFirst) {
        Controls moved = held.with(Control.RESET, !isFirst && isRare()).with(Control.SELECT, !isFirst && isRare());
        for (Control lever : SWITCHES) {
            moved = moved.with(lever, moved.isOn(lever) != isRare());
        }
        for (int player = 0; controller == Controller.JOYSTICK && player < 2; player++) {
            int across = random.nextInt(3);
            int down = random.nextInt(3);
            moved = moved.with(control("P", player, "LEFT"), across == 1)
                    .with(control("P", player, "RIGHT"), across == 2)
                    .with(control("P", player, "UP"), down == 1)
                    .with(control("P", player, "DOWN"), down == 2)
                    .with(control("P", player, "FIRE"), random.nextBoolean());
        }
        for (int paddle = 0; controller == Controller.PADDLES && paddle < PADDLES; paddle++) {
            moved = moved.withPaddle(paddle, random.nextInt(Controls.MAX_KILOHMS * 2 / 3))
                    .with(control("PADDLE", paddle, "FIRE"), random.nextBoolean());
        }
        return moved;
    }

    private boolean isRare() {
        return random.nextInt(MOVES_BETWEEN_SWITCHES) == 0;
    }

    private static Control control(String device, int number, String contact) {
        return Control.valueOf(device + number + "_" + contact);
    }
}
