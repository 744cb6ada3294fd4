package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.type.Numerals;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers, and chance. */
final class MathRules {
    private static final Pattern RANGE = Pattern.compile("\\(rand/(?<divisor>2|4|8|16|32|64|128)\\)(?<plus> *\\+ *1)?");

    private MathRules() {}

    static void register(Rules rules) {
        rules.add("math_number", MathRules::number);
        rules.add(
                "math_arithmetic",
                from -> from.to(MathBlocks.ARITHMETIC)
                        .choice(
                                "OP",
                                MathBlocks.OPERATOR,
                                "ADD",
                                "MINUS",
                                "MULTIPLY",
                                "DIVIDE",
                                "MODULO",
                                "POWER",
                                "BITAND",
                                "BITOR",
                                "BITXOR")
                        .number("A", MathBlocks.LEFT)
                        .number("B", MathBlocks.RIGHT));
        rules.add(
                "math_single",
                from -> from.indexOf("OP", "NEG", "ABS") == 0
                        ? from.is(Sums.of(Sums.of(0), MathBlocks.Operator.SUBTRACT, from.number("NUM", 0)))
                        : absolute(from, "NUM"));
        rules.add(
                "math_abs_set",
                from -> from.to(VariableBlocks.SET)
                        .variable(VariableBlocks.VARIABLE)
                        .put(VariableBlocks.VALUE, absolute(from, "VALUE").block()));
        rules.add("random_get", from -> from.to(MathBlocks.QUICK_RANDOM));
        rules.add("random_range_get", MathRules::randomRange);
        rules.add(
                "random_between_get",
                from -> from.to(MathBlocks.RANDOM)
                        .number("MIN", MathBlocks.FROM)
                        .number("MAX", MathBlocks.TO));
        rules.add("random_seed_set", from -> from.to(MathBlocks.SET_SEED).number("SEED", MathBlocks.SEED));
    }

    /** It keeps its spelling, hex or binary. */
    private static Draft number(Source from) {
        String number = from.field("NUM", "0");
        if (Numerals.parse(number).isEmpty()) {
            throw new NoEqual("“" + number + "” is not a whole number.");
        }
        return from.to(MathBlocks.NUMBER).set(MathBlocks.VALUE, number);
    }

    private static Draft absolute(Source from, String socket) {
        return from.to(MathBlocks.ABSOLUTE).number(socket, MathBlocks.OF);
    }

    /** Real files hold codes that are not in the list, and Blockly then shows and builds the list's first. */
    private static Draft randomRange(Source from) {
        String stored = from.field("RAND_CODE", "");
        Matcher code = RANGE.matcher(stored);
        Draft random = from.to(MathBlocks.QUICK_RANDOM);
        if (!code.matches()) {
            return random.set(MathBlocks.SPAN, new MathBlocks.Span(0, 1))
                    .differs(
                            !stored.isEmpty(),
                            "Its range is not one of VCS Game Maker’s, which gives 0 to 1 for it, as this does.");
        }
        int least = code.group("plus") == null ? 0 : 1;
        int most = least + Yaml.LAST_BYTE / Integer.parseInt(code.group("divisor"));
        return random.set(MathBlocks.SPAN, new MathBlocks.Span(least, most));
    }
}
