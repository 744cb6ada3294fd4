package dev.woodgrain.codegen.assembler;

import dev.woodgrain.codegen.assembler.syntax.AssemblyError;
import dev.woodgrain.codegen.assembler.syntax.SourceLine;
import dev.woodgrain.codegen.assembler.syntax.Term;
import dev.woodgrain.codegen.assembler.syntax.TermParser;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** The directives that write or reserve bytes. */
final class Data {
    private static final int BYTE_RANGE = 0x100;

    private final Evaluator evaluator;
    private final Symbols symbols;
    private final Output output;
    private final Limits limits;

    Data(Evaluator evaluator, Symbols symbols, Output output, Limits limits) {
        this.evaluator = evaluator;
        this.symbols = symbols;
        this.output = output;
        this.limits = limits;
    }

    static boolean fitsByte(long value) {
        return value > -BYTE_RANGE && value < BYTE_RANGE;
    }

    static void checkByte(long value) {
        if (!fitsByte(value)) {
            throw new AssemblyError(
                    "The value " + value + " does not fit in a byte.",
                    "Use 0 to 255, or put < or > before an address for its low or high byte.");
        }
    }

    /** The bytes in each value of DC, DS or DV. */
    static int widthOf(SourceLine line) {
        return switch (line.suffix()) {
            case "", "b" -> 1;
            case "w", "s" -> 2;
            case "l" -> 4;
            default ->
                throw new AssemblyError(
                        AssemblyError.quoted("." + line.suffix()) + " is not a size.", "Use .b, .w, .s or .l.");
        };
    }

    void constants(SourceLine line, int width, SourceLine owner) {
        write(valuesOf(line.terms()), width, line, owner);
    }

    /** {@code DV formula values}: each value goes through a formula of EQM's, in which it is {@code ..}. */
    void computed(SourceLine line, SourceLine owner) {
        String[] parts = line.operandText().split(" ", 2);
        if (parts.length < 2) {
            throw new AssemblyError("DV needs a formula and values.", "Write it like this: DV doubled 1,2,3");
        }
        List<Long> values = new ArrayList<>();
        for (long value : valuesOf(new TermParser(parts[1]).list())) {
            symbols.set("..", value, null);
            values.add(evaluator.valueOrZero(new Term.Name(parts[0])));
        }
        write(values, widthOf(line), line, owner);
    }

    void hex(SourceLine line, SourceLine owner) {
        try {
            bytes(HexFormat.of().parseHex(line.operandText().replace(" ", "")), owner);
        } catch (IllegalArgumentException e) {
            throw new AssemblyError("HEX takes only pairs of hexadecimal digits.", "Write it like this: HEX 00 7F FF");
        }
    }

    void bytes(byte[] bytes, SourceLine owner) {
        limits.step(bytes.length);
        for (byte value : bytes) {
            output.write(value, 1, owner);
        }
    }

    void space(SourceLine line, SourceLine owner) {
        long count = evaluator.valueOrZero(line.terms().get(0));
        if (count < 0) {
            throw new AssemblyError(
                    "DS is asked for " + count + " bytes.", "Shorten what comes before it, or correct the count.");
        }
        fill(count, widthOf(line), line, owner);
    }

    void align(SourceLine line, SourceLine owner) {
        long boundary = evaluator.valueOf(line.terms().get(0));
        if (boundary == Symbols.UNKNOWN) {
            return;
        }
        if (boundary <= 0) {
            throw new AssemblyError("ALIGN needs a number above zero.", "Write it like this: ALIGN 256");
        }
        fill(Math.floorMod(-output.address(), boundary), 1, line, owner);
    }

    private void fill(long count, int width, SourceLine line, SourceLine owner) {
        long value =
                line.terms().size() > 1 ? evaluator.valueOrZero(line.terms().get(1)) : 0;
        if (output.onlyReserves()) {
            output.skip(count * width);
            return;
        }
        for (long written = 0; written < count; written++) {
            limits.step(1);
            output.write(value, width, owner);
        }
    }

    private List<Long> valuesOf(List<Term> terms) {
        List<Long> values = new ArrayList<>(terms.size());
        for (Term term : terms) {
            String text = evaluator.textOf(term);
            if (text == null) {
                values.add(evaluator.valueOrZero(term));
            } else {
                limits.step(text.length());
                for (byte character : text.getBytes(StandardCharsets.UTF_8)) {
                    values.add((long) Byte.toUnsignedInt(character));
                }
            }
        }
        return values;
    }

    private void write(List<Long> values, int width, SourceLine line, SourceLine owner) {
        boolean highFirst = line.suffix().equals("s");
        for (long value : values) {
            output.write(highFirst ? Short.reverseBytes((short) value) : value, width, owner);
        }
        if (width == 1) {
            values.forEach(Data::checkByte);
        }
    }
}
