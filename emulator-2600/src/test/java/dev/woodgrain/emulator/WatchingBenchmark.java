package dev.woodgrain.emulator;

import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Runs ROMs, with nothing watching, on two builds of the emulator by turns, and prints how much speed the second has
 * lost. {@code tools/watching-benchmark} starts it with the two folders of classes, and then the ROMs.
 */
public final class WatchingBenchmark {
    private static final int FRAMES = 300;
    private static final int WARMING_ROUNDS = 10;
    private static final int ROUNDS = 41;

    private final Object console;
    private final Method runFrame;

    private WatchingBenchmark(String classes, byte[] rom) throws Exception {
        URL[] path = {Path.of(classes).toUri().toURL()};
        Class<?> type = new URLClassLoader(path, null).loadClass("dev.woodgrain.emulator.Console");
        console = type.getMethod("of", byte[].class).invoke(null, rom);
        runFrame = type.getMethod("runFrame");
    }

    public static void main(String[] arguments) throws Exception {
        System.out.println("ROM                            before      now    lost");
        for (String file : List.of(arguments).subList(2, arguments.length)) {
            byte[] rom = Files.readAllBytes(Path.of(file));
            report(Path.of(file), new WatchingBenchmark(arguments[0], rom), new WatchingBenchmark(arguments[1], rom));
        }
    }

    private static void report(Path file, WatchingBenchmark before, WatchingBenchmark now) throws Exception {
        for (int round = 0; round < WARMING_ROUNDS; round++) {
            before.framesASecond();
            now.framesASecond();
        }
        double[] speeds = new double[ROUNDS];
        double[] ratios = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            speeds[round] = before.framesASecond();
            ratios[round] = now.framesASecond() / speeds[round];
        }
        System.out.printf(
                Locale.ROOT,
                "%-28.28s %8.0f %8.0f %6.1f%%%n",
                file.getFileName(),
                median(speeds),
                median(speeds) * median(ratios),
                100 * (1 - median(ratios)));
    }

    private double framesASecond() throws ReflectiveOperationException {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        for (int frame = 0; frame < FRAMES; frame++) {
            runFrame.invoke(console);
        }
        return FRAMES * 1e9 / (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start);
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
