package dev.woodgrain.codegen.assembler.thumb;

import dev.woodgrain.codegen.assembler.syntax.AssemblyError;
import dev.woodgrain.codegen.assembler.syntax.Term;
import dev.woodgrain.codegen.assembler.syntax.TermParser;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns Thumb source into DASM lines of data, each with its instruction as a comment. Labels, comments, {@code =} and
 * expressions are as in DASM; besides instructions there are {@code .byte}, {@code .long} and {@code .align}, which
 * moves on to the next word. It assembles only Woodgrain's own source, so a fault in that is an exception.
 */
public final class ThumbAssembler {
    private static final String INDENT = " ".repeat(8);

    private final Map<String, Integer> names;
    private int address;

    private ThumbAssembler(Map<String, Integer> names) {
        this.names = new HashMap<>(names);
    }

    /**
     * Assembles a source whose labels stay its own.
     *
     * @param origin the ARM's address of the first byte
     * @param names what the source may use without defining it
     */
    public static String asData(String source, int origin, Map<String, Integer> names) {
        ThumbAssembler assembler = new ThumbAssembler(names);
        assembler.address = origin;
        source.lines().forEach(assembler::measure);
        assembler.address = origin;
        return source.lines().map(assembler::dataLine).collect(Collectors.joining("\n", "", "\n"));
    }

    private void measure(String line) {
        String code = codeOf(line);
        if (!code.isEmpty() && !line.startsWith(" ")) {
            String[] sides = code.split(" *= *", 2);
            if (names.put(sides[0], sides.length == 1 ? address : valueOf(sides[1])) != null) {
                throw new IllegalArgumentException("Defined twice: " + line);
            }
        } else if (!code.isEmpty()) {
            address += sizeOf(code);
        }
    }

    private String dataLine(String line) {
        String code = codeOf(line);
        if (code.isEmpty() || !line.startsWith(" ")) {
            return line.isBlank() || line.startsWith(";") ? line : "; " + line.strip();
        }
        try {
            String data = dataOf(code);
            address += sizeOf(code);
            return String.format(Locale.ROOT, "%s%-20s ; %s", INDENT, data, line.strip());
        } catch (IllegalArgumentException | AssemblyError e) {
            throw new IllegalArgumentException(e.getMessage() + ": " + line.strip(), e);
        }
    }

    private int sizeOf(String code) {
        return switch (code.split(" ", 2)[0]) {
            case ".align" -> -address & 3;
            case ".byte" -> code.split(",", -1).length;
            case ".long", "bl" -> 4;
            default -> 2;
        };
    }

    private String dataOf(String code) {
        String[] parts = (code + " ").split(" ", 2);
        return switch (parts[0]) {
            case ".align" -> "ds " + sizeOf(code);
            case ".byte" ->
                Stream.of(parts[1].split(",", -1))
                        .map(value -> String.valueOf(valueOf(value)))
                        .collect(Collectors.joining(", ", ".byte ", ""));
            case ".long" -> halfwords(valueOf(parts[1]), 2);
            default -> halfwords(instruction(parts[0], parts[1]), sizeOf(code) / 2);
        };
    }

    private int instruction(String mnemonic, String operands) {
        return ThumbForms.of(mnemonic).stream()
                .flatMapToInt(form -> form.encode(operands, address, this::valueOf).stream())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No such instruction"));
    }

    private static String halfwords(int bits, int count) {
        return IntStream.range(0, count)
                .mapToObj(half -> String.format(Locale.ROOT, "$%04X", (bits >>> (16 * half)) & 0xFFFF))
                .collect(Collectors.joining(", ", ".word ", ""));
    }

    private int valueOf(String expression) {
        return (int) valueOf(new TermParser(expression).list().get(0));
    }

    private long valueOf(Term term) {
        if (term instanceof Term.Constant constant) {
            return constant.value();
        }
        if (term instanceof Term.Binary binary) {
            return binary.sign().apply(valueOf(binary.left()), valueOf(binary.right()));
        }
        Integer value = term instanceof Term.Name name ? names.get(name.name()) : null;
        if (value == null) {
            throw new IllegalArgumentException("No value for " + term);
        }
        return value;
    }

    private static String codeOf(String line) {
        return line.split(";", 2)[0].strip();
    }
}
