package dev.woodgrain.codegen.assembler.thumb;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One way of writing a Thumb instruction, with its fixed bits. In a template, each capital letter is a field:
 *
 * <ul>
 *   <li>{@code L3}: one of r0 to r7, at bit 3; {@code D} and {@code S}: any register, as destination and source;
 *   <li>{@code U6:5*4}: an unsigned value of 5 bits at bit 6, counted in fours;
 *   <li>{@code B8}: a label within a branch of 8 bits; {@code P}: a word ahead; {@code C}: the label of a call;
 *   <li>{@code R}: a list of registers.
 * </ul>
 */
final class ThumbForm {
    private static final Pattern FIELD = Pattern.compile("([LDSUBPCR])(\\d*)(?::(\\d+))?(?:\\*(\\d))?");
    private static final String ANY_REGISTER = "(r\\d+|sp|lr|pc)";
    private static final String VALUE = "([^#,\\[\\]]+)";

    /** The program counter reads two instructions ahead. */
    private static final int PIPELINE = 4;

    private record Field(char kind, int number, int bits, int unit) {}

    private final int fixedBits;
    private final Pattern pattern;
    private final List<Field> fields = new ArrayList<>();

    ThumbForm(String template, int fixedBits) {
        this.fixedBits = fixedBits;
        String escaped = template.replace(" ", "").replaceAll("[\\[\\]{}]", "\\\\$0");
        this.pattern = Pattern.compile(FIELD.matcher(escaped).replaceAll(found -> {
            Field field = new Field(
                    found.group(1).charAt(0), number(found.group(2)), number(found.group(3)), number(found.group(4)));
            fields.add(field);
            return Matcher.quoteReplacement(
                    switch (field.kind()) {
                        case 'L' -> "(r[0-7])";
                        case 'D', 'S' -> ANY_REGISTER;
                        case 'R' -> "([\\w,-]+)";
                        default -> VALUE;
                    });
        }));
    }

    /** The instruction's bits, if its operands have this form; a call has its second half in the upper 16. */
    OptionalInt encode(String operands, int address, ToIntFunction<String> values) {
        Matcher written = pattern.matcher(operands.replace(" ", ""));
        if (!written.matches()) {
            return OptionalInt.empty();
        }
        int bits = fixedBits;
        for (int index = 0; index < fields.size(); index++) {
            bits |= encode(fields.get(index), written.group(index + 1), address + PIPELINE, values);
        }
        return OptionalInt.of(bits);
    }

    private static int encode(Field field, String text, int counter, ToIntFunction<String> values) {
        return switch (field.kind()) {
            case 'L' -> register(text) << field.number();
            case 'D' -> (register(text) & 7) | ((register(text) & 8) << 4);
            case 'S' -> register(text) << 3;
            case 'U' -> fitted(values.applyAsInt(text), field.unit(), field.bits(), false) << field.number();
            case 'B' -> fitted(values.applyAsInt(text) - counter, 2, field.number(), true);
            case 'P' -> fitted(values.applyAsInt(text) - (counter & ~3), 4, 8, false);
            case 'C' -> {
                int offset = fitted(values.applyAsInt(text) - counter, 2, 22, true);
                yield (offset >> 11) | ((offset & 0x7FF) << 16);
            }
            default -> registerList(text);
        };
    }

    private static int fitted(int value, int unit, int bits, boolean signed) {
        int least = signed ? -(1 << (bits - 1)) : 0;
        if (value % unit != 0 || value / unit < least || value / unit >= least + (1 << bits)) {
            throw new IllegalArgumentException(value + " does not fit in " + bits + " bits, in steps of " + unit);
        }
        return (value / unit) & ((1 << bits) - 1);
    }

    private static int registerList(String text) {
        int bits = 0;
        for (String run : text.split(",", -1)) {
            String[] ends = run.split("-", -1);
            for (int number = register(ends[0]); number <= register(ends[ends.length - 1]); number++) {
                if (number >= 8 && number < register("lr")) {
                    throw new IllegalArgumentException("r" + number + " cannot stand in a list");
                }
                bits |= 1 << Math.min(number, 8);
            }
        }
        return bits;
    }

    private static int register(String name) {
        int special = List.of("sp", "lr", "pc").indexOf(name);
        return special >= 0 ? 13 + special : fitted(Integer.parseInt(name.substring(1)), 1, 4, false);
    }

    private static int number(@Nullable String digits) {
        return digits == null || digits.isEmpty() ? 1 : Integer.parseInt(digits);
    }
}
