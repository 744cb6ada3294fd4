package dev.woodgrain.codegen.basic;

import dev.woodgrain.peers.Peer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A program as stock batari Basic builds it.
 *
 * @param programBytes counted from the assembler's listing: statements and graphics, without padding or included files
 * @param symbols the assembler's file of symbols
 * @param seconds the processor time of its preprocessor, compiler, postprocessor and assembler
 */
@SuppressWarnings("ArrayRecordComponent")
record StockBuild(byte[] rom, int programBytes, int bytesFree, String symbols, double seconds) {
    private static final int SMALLEST_ROM = 2048;
    private static final Pattern LISTED = Pattern.compile(" *\\d+ +(\\p{XDigit}{4,5})\\s(.*)");
    private static final Pattern HAS_BYTES = Pattern.compile("\\s+\\p{XDigit}{2}[ *\\t].*");
    private static final Pattern PROGRAM_STARTS =
            Pattern.compile(".*;;line.*|\\s+(player\\w*L\\d+_\\d+|pfcolorlabel\\w+|\\w*L\\d+\\w*|PF_data\\w+)\\s*");
    private static final Pattern FREE = Pattern.compile("(-?\\d+) bytes of ROM space left(.*)");

    /** On some programs it prints for ever, hence the limits. */
    private static final String SCRIPT = """
            ulimit -f 20000 -t 10 -v 2000000
            export LC_ALL=C TIMEFORMAT='%U %S'
            { time {
                "$0/preprocess" <"$1" | "$0/2600basic" -i "$0" >bB.asm &&
                "$0/postprocess" -i "$0" >"$1.asm" &&
                "$0/dasm" "$1.asm" -I"$0/includes" -f3 -l"$1.lst" -p20 -s"$1.sym" -o"$1.bin" >"$1.log"
            } 2>/dev/null; } 2>"$1.time" || rm -f "$1.bin"
            """;

    /** Builds a copy of the program and of the assembly in its folder. Empty if stock batari Basic refuses it. */
    static Optional<StockBuild> of(Path program) throws IOException {
        Path scratch = Files.createTempDirectory("stock");
        try {
            copy(program, scratch);
            return build(program.getFileName().toString(), scratch);
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    static Optional<StockBuild> of(String text, Path folder) throws IOException {
        return of(Files.writeString(folder.resolve("game.bas"), text));
    }

    private static void copy(Path program, Path scratch) throws IOException {
        Path folder = program.getParent();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(path -> path.equals(program) || isAssembly(path))
                    .toList()) {
                Path copy = scratch.resolve(folder.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    private static Optional<StockBuild> build(String name, Path scratch) throws IOException {
        Peer.run(scratch, List.of("bash", "-c", SCRIPT, Peer.BB.require().toString(), name));
        Path rom = scratch.resolve(name + ".bin");
        if (!Files.exists(rom) || Files.size(rom) < SMALLEST_ROM || Integer.bitCount((int) Files.size(rom)) != 1) {
            return Optional.empty();
        }
        int programBytes = count(read(scratch, name + ".lst").lines().toList(), name + ".asm");
        if (programBytes == 0) {
            // Its preprocessor gave up at once, and the rest made a ROM of nothing.
            return Optional.empty();
        }
        Map<String, Integer> freeByBank = new HashMap<>();
        FREE.matcher(read(scratch, name + ".log"))
                .results()
                .forEach(free -> freeByBank.put(free.group(2), Integer.parseInt(free.group(1))));
        return Optional.of(new StockBuild(
                Files.readAllBytes(rom),
                programBytes,
                freeByBank.values().stream().mapToInt(bytes -> bytes).sum(),
                read(scratch, name + ".sym"),
                Stream.of(read(scratch, name + ".time").strip().split(" "))
                        .mapToDouble(Double::parseDouble)
                        .sum()));
    }

    private static String read(Path folder, String name) throws IOException {
        return Files.readString(folder.resolve(name), StandardCharsets.ISO_8859_1);
    }

    private static boolean isAssembly(Path path) {
        return Files.isRegularFile(path) && path.toString().matches("(?i).*\\.(asm|h|inc)");
    }

    private static int count(List<String> listing, String mainFile) {
        int total = 0;
        int countingFrom = -1;
        boolean inProgram = false;
        boolean inMainFile = true;
        boolean inPadding = false;
        for (String line : listing) {
            Matcher listed = LISTED.matcher(line);
            if (line.startsWith("------- FILE ")) {
                inMainFile = line.startsWith("------- FILE " + mainFile);
            } else if (listed.matches()) {
                int address = Integer.parseInt(listed.group(1), 16);
                String text = listed.group(2);
                total += countingFrom < 0 ? 0 : address - countingFrom;
                inProgram = inProgram
                        ? !text.matches("\\s+if\\s+ECHO.*")
                        : PROGRAM_STARTS.matcher(text).matches();
                inPadding = inPadding ? !text.matches("\\s+repend.*") : text.matches("\\s+repeat\\s+\\(\\$100.*");
                boolean counts = inProgram && inMainFile && !inPadding && !text.matches("(?i).*\\salign\\s.*");
                countingFrom = counts && HAS_BYTES.matcher(text).matches() ? address : -1;
            }
        }
        return total;
    }
}
