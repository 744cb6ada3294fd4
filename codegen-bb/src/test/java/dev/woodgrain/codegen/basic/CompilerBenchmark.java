package dev.woodgrain.codegen.basic;

import dev.woodgrain.codegen.source.SourceFiles;
import dev.woodgrain.codegen.source.SourceText;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.UnknownCartridgeException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;

/**
 * Builds the programs under the folders named with both compilers, and compares sizes, cycles and build times. Then it
 * shows how our build time grows. {@code tools/compiler-benchmark} starts it, and docs/basic.md gives the method.
 */
public final class CompilerBenchmark {
    private static final int FRAMES = 600;
    private static final int FRAMES_PER_MOVE = 12;
    private static final int WARM_UP_ROUNDS = Integer.getInteger("warmUp", 20);
    private static final int TIMED_ROUNDS = 5;
    private static final int VBLANK = 0x01;
    private static final int INTIM = 0x284;

    /** Two reads of the timer as close as this are a loop that waits for it. */
    private static final int WAITING_CYCLES = 10;

    private static final String COLUMNS = "%-30.30s %6s %6s %5s %6s %6s %6s %6s %6s %6s %6s %6s%n";
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private record Entry(Path file, SourceText source, CompiledProgram ours, StockBuild stock) {
        void build() {
            BasicCompiler.compile(source, SourceFiles.beside(file), CompileOptions.DEFAULT);
        }
    }

    private CompilerBenchmark() {}

    public static void main(String[] folders) throws IOException, UnknownCartridgeException {
        List<Entry> entries = new ArrayList<>();
        for (String folder : folders) {
            for (Path file : PictureSweep.programsUnder(Path.of(folder).toAbsolutePath())) {
                entryOf(file).ifPresent(entries::add);
            }
        }
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            entries.forEach(Entry::build);
        }
        System.out.printf(
                COLUMNS, "", "bytes", "stock", "ratio", "free", "stock", "cycles", "stock", "most", "stock", "ms",
                "stock");
        double[] totals = new double[10];
        for (Entry entry : entries) {
            double[] figures = measure(entry);
            Arrays.setAll(totals, i -> totals[i] + figures[i]);
            print(entry.file().getFileName().toString(), figures);
        }
        print("all " + entries.size(), totals);
        printEmptyGame("4K", "");
        printEmptyGame("DPC+", " set kernel DPC+\n goto main bank2\n bank 2\n");
        printGrowth();
    }

    private static Optional<Entry> entryOf(Path file) throws IOException {
        SourceText source = SourceText.decode(file.getFileName().toString(), Files.readAllBytes(file));
        Optional<CompiledProgram> ours = BasicCompiler.compile(source, SourceFiles.beside(file), CompileOptions.DEFAULT)
                .program();
        Optional<StockBuild> stock = ours.isPresent() ? StockBuild.of(file) : Optional.empty();
        return stock.map(build -> new Entry(file, source, ours.orElseThrow(), build));
    }

    private static double[] measure(Entry entry) throws IOException, UnknownCartridgeException {
        IntSummaryStatistics ourCycles = cycles(entry.ours().rom());
        IntSummaryStatistics stockCycles = cycles(entry.stock().rom());
        double stockSeconds = entry.stock().seconds();
        for (int round = 1; round < TIMED_ROUNDS; round++) {
            // Now and then stock fails on a program that it has just built.
            stockSeconds = Math.min(
                    stockSeconds,
                    StockBuild.of(entry.file()).map(StockBuild::seconds).orElse(stockSeconds));
        }
        return new double[] {
            entry.ours().sizes().programBytes(), entry.stock().programBytes(),
            entry.ours().sizes().romBytesFree(), entry.stock().bytesFree(),
            ourCycles.getAverage(), stockCycles.getAverage(),
            Math.max(0, ourCycles.getMax()), Math.max(0, stockCycles.getMax()),
            milliseconds(entry::build), 1000 * stockSeconds
        };
    }

    private static void print(String name, double[] figures) {
        List<String> cells = new ArrayList<>(List.of(name));
        Arrays.stream(figures).forEach(figure -> cells.add(Long.toString(Math.round(figure))));
        cells.add(3, String.format(Locale.ROOT, "%.2f", figures[0] / figures[1]));
        System.out.printf(COLUMNS, cells.toArray());
    }

    /** Plays with seeded input, and counts the program's cycles in each frame but the first. */
    private static IntSummaryStatistics cycles(byte[] rom) throws UnknownCartridgeException {
        BusTap console = new BusTap(SideBySide.seeded(rom), Console.of(rom).cartridge());
        Random random = new Random(1);
        IntSummaryStatistics cycles = new IntSummaryStatistics();
        console.runFrame(0, false);
        for (int move = 0; move < FRAMES / FRAMES_PER_MOVE; move++) {
            int stick = random.nextInt(32) & random.nextInt(32);
            for (int frame = 0; frame < FRAMES_PER_MOVE; frame++) {
                busyCycles(console.runFrame(stick, move == 1).accesses()).ifPresent(cycles::accept);
            }
        }
        return cycles;
    }

    /** From the end of the picture to the start of the wait for the next frame, less any other waiting. */
    private static OptionalInt busyCycles(List<BusTap.Access> accesses) {
        long busy = 0;
        long last = -1;
        for (BusTap.Access access : accesses) {
            if (access.write() && access.address() == VBLANK && (access.value() & 2) != 0) {
                busy = 0;
                last = access.cycle();
            } else if (!access.write() && access.address() == INTIM && last >= 0) {
                busy += access.cycle() - last > WAITING_CYCLES ? access.cycle() - last : 0;
                last = access.cycle();
            }
        }
        return last < 0 ? OptionalInt.empty() : OptionalInt.of((int) busy);
    }

    private static void printEmptyGame(String kind, String opening) throws IOException {
        Path file = Files.createTempDirectory("empty").resolve("empty.bas");
        Files.writeString(file, opening + "main\n drawscreen\n goto main\n");
        entryOf(file)
                .ifPresent(entry -> System.out.printf(
                        "free in an empty %s game: %d, stock %d%n",
                        kind, entry.ours().sizes().romBytesFree(), entry.stock().bytesFree()));
        Files.delete(file);
        Files.delete(file.getParent());
    }

    private static void printGrowth() {
        milliseconds(() -> Game.compile(RandomProgram.filling(8)));
        for (int banks : List.of(1, 2, 4, 8)) {
            String text = RandomProgram.filling(banks);
            int bytes = Game.of(text).program().sizes().programBytes();
            double time = milliseconds(() -> Game.compile(text));
            System.out.printf(
                    Locale.ROOT, "%6d bytes build in %4.0f ms, %.1f us a byte%n", bytes, time, 1000 * time / bytes);
        }
    }

    private static double milliseconds(Runnable work) {
        long least = Long.MAX_VALUE;
        for (int round = 0; round < TIMED_ROUNDS; round++) {
            long start = THREADS.getCurrentThreadCpuTime();
            work.run();
            least = Math.min(least, THREADS.getCurrentThreadCpuTime() - start);
        }
        return least / 1e6;
    }
}
