package dev.woodgrain.ide.play;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.catalogue.VoxBlocks;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.ide.debug.GameMap;
import dev.woodgrain.ide.debug.Interests;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.files.VoxMemoryFile;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;

/**
 * Plays ten minutes as the preview does, and prints the memory that this keeps. {@code tools/rewind-benchmark} starts
 * it with a scratch folder and some projects.
 */
public final class RewindBenchmark {
    private static final int FRAMES = 10 * 60 * 60;
    private static final List<Control> MOVES = List.of(Control.P0_LEFT, Control.P0_RIGHT, Control.P0_FIRE);

    private RewindBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        Path scratch = Path.of(arguments[0]);
        System.out.println("game                               kept   a frame  a rewind");
        for (String file : List.of(arguments).subList(1, arguments.length)) {
            report(Path.of(file).getFileName().toString(), ProjectFiles.read(Path.of(file)), scratch);
        }
        report("DPC+, always saving to AtariVox", alwaysSaving(), scratch);
    }

    /** The worst case: every state that is kept has its own copy of the AtariVox's 32 KB. */
    private static Project alwaysSaving() {
        Sketch sketch = new Sketch(Rig.DPC_PLUS);
        Variable count = sketch.number("count");
        return sketch.everyFrame(change(count, 1), block(VoxBlocks.SAVE, count, 0), waitFrames(10))
                .project();
    }

    private static void report(String name, Project project, Path scratch) {
        Game blocks = new Game.Blocks(project);
        Build build = blocks.build();
        Cartridge cartridge = new Cartridge(build.rom().orElseThrow(), Optional.of(Tv.NTSC), false)
                .mappedBy(new GameMap(blocks, build));
        Hands hands = new Hands();
        VoxWatch vox = new VoxWatch(new VoxMemoryFile(scratch), System.err::println);
        RunningGame game = new RunningGame(cartridge, hands, Optional.of(vox), Optional.empty());
        game.start(Interests.NONE);
        Random random = new Random(1);
        long before = bytesInUse();
        long start = cpuNanos();
        for (int frame = 0; frame < FRAMES; frame++) {
            hands.hold(MOVES.get(random.nextInt(MOVES.size())), random.nextBoolean());
            game.runFrame();
        }
        double perFrame = (cpuNanos() - start) / 1e6 / FRAMES;
        long kept = bytesInUse() - before;
        start = cpuNanos();
        // To the frame that is furthest from a kept state.
        game.goToFrame(FRAMES / 2 + 1);
        System.out.printf(
                Locale.ROOT,
                "%-31.31s %4.1f MB %6.2f ms %6.1f ms%n",
                name,
                kept / 1e6,
                perFrame,
                (cpuNanos() - start) / 1e6);
    }

    private static long bytesInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
