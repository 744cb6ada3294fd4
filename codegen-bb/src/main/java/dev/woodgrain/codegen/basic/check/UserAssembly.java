package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.basic.code.AssemblyLine;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.source.SourceFolder;
import dev.woodgrain.codegen.source.SourceSpan;
import dev.woodgrain.codegen.source.SourceText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The program's {@code asm} blocks and the files that it brings in, with every {@code include} among them spelt out, so
 * that the finished assembly text stands alone. The compiler does not read them as instructions: it only notes which
 * words they mention, to know what it must leave alone.
 */
public final class UserAssembly {
    private static final int DEEPEST_INCLUDE = 16;
    private static final int MOST_LINES = 200_000;
    private static final int LARGEST_BINARY = 32 * 1024;
    private static final int BYTES_ON_A_LINE = 16;
    /** Farther than any branch reaches. */
    private static final int ANY_SIZE = 256;

    private static final Pattern WORD = Pattern.compile("[.\\w]+");
    private static final Pattern FILE_DIRECTIVE = Pattern.compile(
            "(?i)([.\\w]*+:?)\\s++[.#]?(include|incbin|incdir)\\s++(?:\"([^\"]++)\"|([^\\s;]++))\\s*+(;.*)?");
    private static final Set<String> MNEMONICS =
            Arrays.stream(Mnemonic.values()).map(Mnemonic::text).collect(Collectors.toUnmodifiableSet());

    private final SourceFolder folder;
    private final Kernel kernel;
    private final Faults faults;
    private final IdentityHashMap<Inclusion, Op.Verbatim> texts = new IdentityHashMap<>();
    private final Set<String> words = new HashSet<>();
    private final Map<String, Integer> labelBanks = new HashMap<>();
    private final Set<String> searchFolders = new LinkedHashSet<>(List.of(""));
    private final Set<String> included = new HashSet<>();
    private int linesRead;

    UserAssembly(Outline outline, SourceFolder folder, Kernel kernel, Faults faults) {
        this.folder = folder;
        this.kernel = kernel;
        this.faults = faults;
        for (Outline.Placed<Inclusion> placed : outline.placed(Inclusion.class)) {
            int bank = placed.node() instanceof Inclusion.Include ? 1 : placed.bank();
            texts.put(placed.node(), survey(linesOf(placed.node()), bank));
        }
    }

    public Op.Verbatim textOf(Inclusion inclusion) {
        return Objects.requireNonNull(texts.get(inclusion));
    }

    public boolean mentions(String word) {
        return words.contains(word);
    }

    public Set<String> words() {
        return Collections.unmodifiableSet(words);
    }

    /** The bank of the assembly that has this word in its first column. */
    Optional<Integer> bankOfLabel(String label) {
        return Optional.ofNullable(labelBanks.get(label));
    }

    private List<AssemblyLine> linesOf(Inclusion inclusion) {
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
            Matcher directive = FILE_DIRECTIVE.matcher(line);
            // A file that is missing may be wanted only under a condition, so that is left to the assembler.
            if (!directive.matches() || !spellOut(directive, span, depth, lines)) {
                lines.add(new AssemblyLine(line, span));
            }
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
        if (found) {
            lines.add(new AssemblyLine(directive.group(1) + " ; " + directive.group(2) + " " + path, span));
            lines.addAll(contents);
        }
        return found;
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

    private Op.Verbatim survey(List<AssemblyLine> lines, int bank) {
        int size = 0;
        boolean entered = false;
        for (AssemblyLine line : lines) {
            int comment = line.text().indexOf(';');
            Matcher word = WORD.matcher(comment < 0 ? line.text() : line.text().substring(0, comment));
            boolean operationSeen = false;
            while (word.find()) {
                words.add(word.group());
                if (word.start() == 0 || line.text().startsWith(":", word.end())) {
                    labelBanks.putIfAbsent(word.group(), bank);
                    entered = true;
                } else if (!operationSeen) {
                    operationSeen = true;
                    size += MNEMONICS.contains(word.group().toLowerCase(Locale.ROOT)) ? 3 : ANY_SIZE;
                }
            }
        }
        return new Op.Verbatim(lines, Math.min(size, ANY_SIZE), entered);
    }
}
