package dev.woodgrain.ide.files;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controls;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.emulator.UnknownCartridgeException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a game fared when it was played for a while, always in the same way.
 *
 * @param frames how many were played: none if it does not build
 * @param late those that were too long, so that the picture rolled
 * @param updates those in which gameplay update ran
 * @param mostRepeats in the worst second, those that showed a picture again because the game was short of time
 */
record TrialPlay(int frames, int late, int updates, int mostRepeats) {
    private static final int FRAMES_IN_A_SECOND = 60;

    /** Fewer in a second go unnoticed. */
    private static final int NOTICEABLE_REPEATS = 3;

    private static final int MOST_FRAMES = 1800;

    /** A small game has soon done all that it can. */
    private static final int FRAMES_FOR_A_BLOCK = 8;

    private static final int FRAMES_OF_A_MOVE = 12;

    /** A game sets itself up in its first frames, which need no update. */
    private static final int FIRST_FRAMES = 3;

    /** A difference of less than one update in so many frames is put down to chance. */
    private static final int FRAMES_FOR_A_STUMBLE = 50;

    private static final List<Control> PLAYED =
            List.of(Control.P0_UP, Control.P0_DOWN, Control.P0_LEFT, Control.P0_RIGHT, Control.P0_FIRE);
    private static final Variable STAMP =
            new Variable(new Id("trial-stamp"), "frame of the last update", Variable.Kind.NUMBER, 1);

    static TrialPlay of(Project project) {
        Build build = Builder.build(stamping(project));
        if (build.rom().isEmpty()) {
            return new TrialPlay(0, 0, 0, 0);
        }
        // A game that never gets to gameplay has no place for the stamp.
        Optional<Integer> address = Optional.ofNullable(
                        build.sourceMap().variables().get(STAMP.id()))
                .map(home -> build.compiled()
                        .orElseThrow()
                        .symbols()
                        .get(home.names().get(0)));
        try {
            return play(
                    Console.of(build.rom().orElseThrow()),
                    Math.min(
                            MOST_FRAMES,
                            FRAMES_FOR_A_BLOCK * project.allBlocks().size()),
                    Tv.valueOf(project.options().builtFor().name()),
                    address);
        } catch (UnknownCartridgeException e) {
            throw new IllegalStateException(e);
        }
    }

    boolean rolls() {
        return late > 0;
    }

    boolean slowsDown() {
        return mostRepeats >= NOTICEABLE_REPEATS;
    }

    boolean isFlawless() {
        return !rolls() && updates >= frames - FIRST_FRAMES;
    }

    /** A picture that holds counts for more than speed. */
    boolean beats(TrialPlay other) {
        return frames > 0
                && (late < other.late
                        || (late == other.late && updates > other.updates + frames / FRAMES_FOR_A_STUMBLE));
    }

    /** The frame count stands still while a picture is shown again, and goes on during a wait. */
    private static Project stamping(Project project) {
        Block hat = Block.of(EventBlocks.ON.id())
                .withField(EventBlocks.EVENT.key(), EventBlocks.Event.GAMEPLAY_UPDATE.stored());
        Block stamp = VariableBlocks.VARIABLE
                .pointedAt(STAMP, Block.of(VariableBlocks.SET.id()))
                .withInput(VariableBlocks.VALUE.key(), Block.of(EventBlocks.FRAME_COUNT.id()));
        return project.withVariables(Stream.concat(project.variables().stream(), Stream.of(STAMP))
                        .toList())
                .withStacks(Stream.concat(Stream.of(new Stack(0, -1, List.of(hat, stamp))), project.stacks().stream())
                        .toList());
    }

    private static TrialPlay play(Console console, int frames, Tv tv, Optional<Integer> address) {
        IntSupplier stamp = () -> address.map(console.insides()::read).orElse(0);
        Random random = new Random(MOST_FRAMES);
        int late = 0;
        int updates = 0;
        int lastUpdate = 0;
        int[] repeats = new int[frames];
        boolean hasPicture = false;
        for (int frame = 0; frame < frames; frame++) {
            if (frame % FRAMES_OF_A_MOVE == 0) {
                Controls controls = Controls.AT_REST;
                for (Control control : PLAYED) {
                    controls = controls.with(control, random.nextBoolean());
                }
                console.setControls(controls);
            }
            int before = stamp.getAsInt();
            Frame shown = console.runFrame();
            // Before the first picture, there is nothing that could roll.
            late += hasPicture && shown.scanlines() > tv.scanlines() ? 1 : 0;
            hasPicture |= shown.endedWithVsync();
            if (stamp.getAsInt() != before) {
                int uncounted = (frame - lastUpdate) - (stamp.getAsInt() - before);
                repeats[frame] = updates == 0 ? 0 : Byte.toUnsignedInt((byte) uncounted);
                updates++;
                lastUpdate = frame;
            }
        }
        return new TrialPlay(frames, late, updates, mostInASecond(repeats));
    }

    private static int mostInASecond(int[] counts) {
        return IntStream.range(0, counts.length)
                .map(from -> Arrays.stream(counts, from, Math.min(counts.length, from + FRAMES_IN_A_SECOND))
                        .sum())
                .map(sum -> Math.min(sum, FRAMES_IN_A_SECOND))
                .max()
                .orElse(0);
    }
}
