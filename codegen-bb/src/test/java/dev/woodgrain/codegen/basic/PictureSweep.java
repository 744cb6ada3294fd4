package dev.woodgrain.codegen.basic;

import dev.woodgrain.codegen.source.SourceFault;
import dev.woodgrain.codegen.source.SourceFiles;
import dev.woodgrain.codegen.source.SourceText;
import dev.woodgrain.emulator.UnknownCartridgeException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Builds every program under some folders with both compilers, and compares the two as they play. */
public final class PictureSweep {
    private static final int FRAMES = Integer.getInteger("frames", 900);
    private static final long SEED = Long.getLong("seed", 1);
    private static final Pattern OTHER_KERNEL =
            Pattern.compile("(?mi)^\\s+(set\\s+kernel|includesfile)\\s+(multi|PXE)");
    private static final Pattern DRAWS = Pattern.compile("drawscreen");

    private enum Verdict {
        SAME,
        ONLY_WE_BUILD,
        NEITHER_BUILDS,
        DIFFERENT,
        ONLY_STOCK_BUILDS
    }

    private record Finding(Verdict verdict, String detail) {}

    private PictureSweep() {}

    public static void main(String[] folders) throws IOException, UnknownCartridgeException {
        Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
        for (String folder : folders) {
            for (Path program : programsUnder(Path.of(folder).toAbsolutePath())) {
                SourceText source = SourceText.decode(program.getFileName().toString(), Files.readAllBytes(program));
                if (DRAWS.matcher(source.text()).find()
                        && !OTHER_KERNEL.matcher(source.text()).find()) {
                    Finding finding = examine(program, source);
                    counts.merge(finding.verdict(), 1, Integer::sum);
                    System.out.println(finding.verdict() + "\t" + program + "\t" + finding.detail());
                }
            }
        }
        System.out.println(counts);
        System.exit(counts.containsKey(Verdict.DIFFERENT) || counts.containsKey(Verdict.ONLY_STOCK_BUILDS) ? 1 : 0);
    }

    /** The program itself, if a file is given. */
    static List<Path> programsUnder(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".bas") && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        }
    }

    private static Finding examine(Path program, SourceText source) throws IOException, UnknownCartridgeException {
        Compilation ours = BasicCompiler.compile(source, SourceFiles.beside(program), CompileOptions.DEFAULT);
        Optional<StockBuild> stock = StockBuild.of(program);
        if (ours.program().isEmpty()) {
            SourceFault first = ours.errors().get(0);
            return new Finding(
                    stock.isPresent() ? Verdict.ONLY_STOCK_BUILDS : Verdict.NEITHER_BUILDS,
                    first.span().file() + ":" + first.span().line() + ": " + first.cause());
        }
        if (stock.isEmpty()) {
            return new Finding(Verdict.ONLY_WE_BUILD, "");
        }
        return new SideBySide(ours.program().get(), stock.get())
                .firstDifference(FRAMES, SEED)
                .map(difference -> new Finding(Verdict.DIFFERENT, difference))
                .orElse(new Finding(Verdict.SAME, ""));
    }
}
