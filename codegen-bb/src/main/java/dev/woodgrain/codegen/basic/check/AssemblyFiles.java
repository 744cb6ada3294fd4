package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.basic.code.AssemblyLine;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.source.SourceFolder;
import dev.woodgrain.codegen.source.SourceSpan;
import dev.woodgrain.codegen.source.SourceText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads the lines of {@code asm} blocks and of files, with every {@code include} among them spelt out. */
final class AssemblyFiles {
    private static final int DEEPEST_INCLUDE = 16;
    private static final int MOST_LINES = 200_000;
    private static final int LARGEST_BINARY = 32 * 1024;
    private static final int BYTES_ON_A_LINE = 16;
    private static final Pattern FILE_DIRECTIVE = Pattern.compile(
            "(?i)([.\\w]*+:?)\\s++[.#]?(include|incbin|incdir)\\s++(?:\"([^\"]++)\"|([^\\s;]++))\\s*+(;.*)?");
    private static final Pattern CONDITION =
            Pattern.compile("(?i)(?:[.\\w]*+:?\\s++[.#]?|#)(if|ifn?const|endif|eif)\\b");

    private final SourceFolder folder;
    private final Kernel kernel;
    private final Faults faults;
    private final Set<String> searchFolders = new LinkedHashSet<>(List.of(""));
    private final Set<String> included = new HashSet<>();
    private int linesRead;
    private int openConditions;

    AssemblyFiles(SourceFolder folder, Kernel kernel, Faults faults) {
        this.folder = folder;
        this.kernel = kernel;
        this.faults = faults;
    }

    /** The lines of a file that lies beside the program; none if there is no such file. */
    List<AssemblyLine> beside(String name) {
        List<AssemblyLine> lines = new ArrayList<>();
        if (folder.read(name).isPresent()) {
            addFile(name, SourceSpan.GENERATED, 0, lines);
        }
        return lines;
    }

    List<AssemblyLine> linesOf(Inclusion inclusion) {
        List<AssemblyLine> lines = new ArrayList<>();
        SourceSpan span = inclusion.span();
        if (inclusion instanceof Inclusion.Asm block) {
            addLines(block.lines(), span.file(), span.line() + 1, 0, lines);
        } else if (inclusion instanceof Inclusion.Inline inline) {
            addNamedFile(inline.file(), span, lines);
        } else if (inclusion instanceof Inclusion.Include include) {
            if (included.add(include.file())) {
                addNamedFile(include.file(), span, lines);
            }
        } else {
            faults.warning(
                    span,
                    "Woodgrain lays out the ROM itself, so it ignores \"includesfile\".",
                    "Bring in each file of your own with \"include\" or \"inline\".");
        }
        return lines;
    }

    private void addNamedFile(String path, SourceSpan span, List<AssemblyLine> lines) {
        if (!addFile(path, span, 0, lines)) {
            faults.error(
                    span,
                    "There is no file called \"" + path + "\".",
                    "Put it in the program's folder, or correct the name.");
        }
    }

    private boolean addFile(String path, SourceSpan from, int depth, List<AssemblyLine> lines) {
        Optional<String> text =
                read(path).map(bytes -> SourceText.decode(path, bytes).text()).or(() -> kernel.libraryFile(path));
        if (text.isPresent() && depth == DEEPEST_INCLUDE) {
            faults.error(
                    from,
                    "Files include one another more than " + DEEPEST_INCLUDE + " deep.",
                    "See whether \"" + path + "\" includes itself.");
        } else if (text.isPresent()) {
            addLines(text.get().lines().toList(), path, 1, depth + 1, lines);
        }
        return text.isPresent();
    }

    private Optional<byte[]> read(String path) {
        return searchFolders.stream()
                .flatMap(prefix -> folder.read(prefix + path).stream())
                .findFirst();
    }

    private void addLines(List<String> text, String file, int firstLine, int depth, List<AssemblyLine> lines) {
        for (int i = 0; i < text.size() && linesRead <= MOST_LINES; i++) {
            String line = text.get(i).stripTrailing();
            int indent = line.length() - line.stripLeading().length();
            SourceSpan span = new SourceSpan(file, firstLine + i, indent + 1, line.length() - indent);
            if (++linesRead > MOST_LINES) {
                faults.error(
                        span,
                        "The program has more than " + MOST_LINES + " lines of assembly.",
                        "See whether a file is included again and again.");
            }
            addLine(line, span, depth, lines);
        }
    }

    private void addLine(String line, SourceSpan span, int depth, List<AssemblyLine> lines) {
        Matcher condition = CONDITION.matcher(line);
        if (condition.lookingAt()) {
            boolean opens = Character.toLowerCase(condition.group(1).charAt(0)) == 'i';
            openConditions += opens ? 1 : -1;
        }
        Matcher directive = FILE_DIRECTIVE.matcher(line);
        if (!directive.matches() || !spellOut(directive, span, depth, lines)) {
            lines.add(new AssemblyLine(line, span));
        }
    }

    private boolean spellOut(Matcher directive, SourceSpan span, int depth, List<AssemblyLine> lines) {
        String path = Objects.requireNonNullElse(directive.group(3), directive.group(4));
        List<AssemblyLine> contents = new ArrayList<>();
        boolean found = switch (directive.group(2).toLowerCase(Locale.ROOT)) {
            case "include" -> addFile(path, span, depth, contents);
            case "incbin" -> addBinary(path, span, contents);
            default -> {
                searchFolders.add(path.endsWith("/") ? path : path + "/");
                yield true;
            }
        };
        // Under a condition it may not be wanted at all, so that is left to the assembler.
        boolean skipped = !found && openConditions == 0;
        if (skipped) {
            faults.warning(
                    span,
                    "There is no file called \"" + path + "\", so it is left out, as DASM does.",
                    "Put it in the program's folder, or remove this line.");
        }
        if (found || skipped) {
            lines.add(new AssemblyLine(directive.group(1) + " ; " + directive.group(2) + " " + path, span));
            lines.addAll(contents);
        }
        return found || skipped;
    }

    private boolean addBinary(String path, SourceSpan span, List<AssemblyLine> lines) {
        Optional<byte[]> found = read(path);
        byte[] bytes = found.orElse(new byte[0]);
        if (bytes.length > LARGEST_BINARY) {
            faults.error(span, "\"" + path + "\" is larger than any cartridge.", "Include a smaller file.");
            return true;
        }
        for (int start = 0; start < bytes.length; start += BYTES_ON_A_LINE) {
            String row = IntStream.range(start, Math.min(bytes.length, start + BYTES_ON_A_LINE))
                    .mapToObj(i -> Operand.hexadecimal(bytes[i]).text())
                    .collect(Collectors.joining(","));
            lines.add(new AssemblyLine("    .byte " + row, span));
            linesRead++;
        }
        return found.isPresent();
    }
}
