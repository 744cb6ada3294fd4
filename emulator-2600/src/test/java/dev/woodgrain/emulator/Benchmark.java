package dev.woodgrain.emulator;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/**
 * Runs each ROM named for 60 seconds of game time, here and in {@code stella -profile}, and prints frames for each
 * second of one thread's CPU time. {@code tools/emulator-benchmark} starts it.
 */
public final class Benchmark {
    private static final int SECONDS = 60;
    private static final int ROUNDS = 3;
    private static final int SNAPSHOTS = 20_000;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final Path file;
    private final Console console;
    private final Snapshot powerOn;
    private final int frames;
    private final byte[] picture = new byte[Frame.WIDTH * 320];
    private final short[] samples = new short[Frame.MAX_SAMPLES];

    private Benchmark(Path file) throws IOException, UnknownCartridgeException {
        this.file = file;
        console = Console.of(Files.readAllBytes(file));
        powerOn = console.snapshot();
        frames = SECONDS * console.tv().framesPerSecond();
    }

    public static void main(String[] roms) throws Exception {
        System.out.println("ROM                          type  Woodgrain   Stella  ratio  bytes/frame  snapshot");
        for (String rom : roms) {
            new Benchmark(Path.of(rom)).report();
        }
    }

    private void report() throws IOException, InterruptedException {
        ourSeconds(); // Lets the JIT compile.
        double[] ours = new double[ROUNDS];
        double[] stellas = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            ours[round] = ourSeconds();
            // The difference of two runs leaves out Stella's start-up.
            stellas[round] = stellaSeconds(SECONDS + 1) - stellaSeconds(1);
        }
        long allocated = THREADS.getCurrentThreadAllocatedBytes();
        play();
        allocated = THREADS.getCurrentThreadAllocatedBytes() - allocated;
        System.out.printf(
                Locale.ROOT,
                "%-28.28s %-4s %10.0f %8.0f %5.1fx %12d %6.1f us%n",
                file.getFileName(),
                console.cartridge().label(),
                frames / median(ours),
                frames / median(stellas),
                median(stellas) / median(ours),
                allocated / frames,
                1e6 * seconds(this::takeSnapshots) / SNAPSHOTS);
    }

    private double ourSeconds() {
        console.restore(powerOn);
        return seconds(this::play);
    }

    private void play() {
        for (int i = 0; i < frames; i++) {
            Frame frame = console.runFrame();
            frame.copyPicture(picture);
            frame.copySamples(samples);
        }
    }

    private void takeSnapshots() {
        Snapshot[] kept = new Snapshot[16];
        for (int i = 0; i < SNAPSHOTS; i++) {
            kept[i % kept.length] = console.snapshot();
        }
        console.restore(kept[0]);
    }

    private double stellaSeconds(int gameSeconds) throws IOException, InterruptedException {
        String timed = "TIMEFORMAT='%U %S'; time stella -profile \"$0\" >/dev/null 2>&1";
        ProcessBuilder builder = new ProcessBuilder("bash", "-c", timed, file + ":" + gameSeconds);
        builder.environment().put("LC_ALL", "C");
        Process stella = builder.start();
        String times = new String(stella.getErrorStream().readAllBytes(), StandardCharsets.US_ASCII);
        if (stella.waitFor() != 0) {
            throw new IOException("stella -profile could not run " + file);
        }
        return Arrays.stream(times.strip().split(" "))
                .mapToDouble(Double::parseDouble)
                .sum();
    }

    private static double seconds(Runnable work) {
        long start = THREADS.getCurrentThreadCpuTime();
        work.run();
        return (THREADS.getCurrentThreadCpuTime() - start) / 1e9;
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
