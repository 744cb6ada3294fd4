package dev.woodgrain.codegen.basic;

import dev.woodgrain.peers.Peer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A program as stock batari Basic builds it, with its size counted from the assembler's listing. */
@SuppressWarnings("ArrayRecordComponent")
record StockBuild(byte[] rom, int programBytes, long nanoseconds) {
    private static final Pattern LISTED = Pattern.compile(" *\\d+ +(\\p{XDigit}{4,5})\\s(.*)");
    private static final Pattern HAS_BYTES = Pattern.compile("\\s+\\p{XDigit}{2}[ *\\t].*");
    private static final Pattern PROGRAM_STARTS =
            Pattern.compile(".*;;line.*|\\s+(player\\w*L\\d+_\\d+|pfcolorlabel\\w+|\\w*L\\d+\\w*|PF_data\\w+)\\s*");

    /** Builds a copy of the program's folder. Empty if stock batari Basic refuses it. */
    static Optional<StockBuild> of(Path program, Path scratch) throws IOException {
        Path folder = program.getParent();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(path -> path.equals(program) || isAssembly(path))
                    .toList()) {
                Path copy = scratch.resolve(folder.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
        String name = program.getFileName().toString();
        // On some programs it prints for ever.
        String script = "ulimit -f 40000 -t 20 -v 2000000; sh \"$0/2600basic.native.sh\" \"$1\" >/dev/null 2>&1; true";
        long start = System.nanoTime();
        Peer.run(scratch, List.of("bash", "-c", script, Peer.BB.require().toString(), name));
        long time = System.nanoTime() - start;
        Path rom = scratch.resolve(name + ".bin");
        if (!Files.exists(rom) || Integer.bitCount((int) Files.size(rom)) != 1) {
            return Optional.empty();
        }
        List<String> listing = Files.readAllLines(scratch.resolve(name + ".lst"), StandardCharsets.ISO_8859_1);
        return Optional.of(new StockBuild(Files.readAllBytes(rom), count(listing, name + ".asm"), time))
                .filter(build -> build.programBytes > 0);
    }

    private static boolean isAssembly(Path path) {
        return Files.isRegularFile(path) && path.toString().matches("(?i).*\\.(asm|h|inc)");
    }

    /** The bytes of statements and graphics, without padding or included files. */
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
