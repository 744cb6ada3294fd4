package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.blocks.type.Shape;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Deciding and repeating. */
final class LogicRules {
    private LogicRules() {}

    static void register(Rules rules) {
        rules.add("controls_if", LogicRules::branch);
        rules.add("logic_compare", LogicRules::compare);
        rules.add("logic_operation", LogicRules::join);
        rules.add("logic_negate", from -> from.is(Sums.not(from.truth("BOOL", true))));
        rules.add("logic_boolean", from -> from.is(Sums.of(from.isTicked("BOOL", true))));
        for (String type : List.of("controls_repeat_ext", "controls_repeat")) {
            rules.add(
                    type,
                    from -> from.to(LoopBlocks.REPEAT)
                            .number("TIMES", LoopBlocks.TIMES)
                            .body(LoopBlocks.DO));
        }
        rules.add(
                "controls_whileUntil",
                from -> from.to(LoopBlocks.WHILE)
                        .choice("MODE", LoopBlocks.MODE, "WHILE", "UNTIL")
                        .truth("BOOL", LoopBlocks.CONDITION)
                        .body(LoopBlocks.DO));
        rules.add("wait_frames", from -> from.to(LoopBlocks.WAIT).number("FRAMES", 1, LoopBlocks.FRAMES));
        rules.add(
                "label_define",
                from -> from.to(LoopBlocks.LABEL)
                        .text("NAME", LoopBlocks.LABEL_NAME)
                        .body(LoopBlocks.DO));
        rules.add("label_goto", from -> from.to(LoopBlocks.GO_TO).text("NAME", LoopBlocks.LABEL_NAME));
    }

    /** The arms are those that the block says it has, or holds anything in. */
    private static Draft branch(Source from) {
        int arms = Stream.concat(from.block().values().keySet().stream(), from.block().bodies().keySet().stream())
                .mapToInt(slot ->
                        Numerals.parse(slot.replaceFirst("^(IF|DO)", "")).orElse(0))
                .reduce(from.integer("elseif", 0), Math::max);
        if (arms > LogicBlocks.ELSE_IFS.most()) {
            throw new NoEqual("An if block has at most " + LogicBlocks.ELSE_IFS.most() + " else-ifs here.");
        }
        Draft branch = from.is(Statements.when(from.truth("IF0", false), from.body("DO0")));
        for (int arm = 1; arm <= arms; arm++) {
            branch.truth("IF" + arm, LogicBlocks.CONDITION.inArm(arm))
                    .put(LogicBlocks.THEN.inArm(arm), from.body("DO" + arm));
        }
        boolean hasElse = from.integer("else", 0) > 0 || from.block().bodies().containsKey("ELSE");
        Block block = branch.put(LogicBlocks.ELSE.inArm(1), from.body("ELSE")).block();
        return from.is(
                LogicBlocks.ELSES.withCount(LogicBlocks.ELSE_IFS.withCount(block, Math.max(0, arms)), hasElse ? 1 : 0));
    }

    /** A condition could be compared with true or false, which here is the condition itself or its opposite. */
    private static Draft compare(Source from) {
        LogicBlocks.Comparison comparison =
                LogicBlocks.COMPARISON.options().get(from.indexOf("OP", "EQ", "NEQ", "LT", "LTE", "GT", "GTE"));
        boolean isEqual = comparison == LogicBlocks.Comparison.EQUAL;
        if (isEqual || comparison == LogicBlocks.Comparison.NOT_EQUAL) {
            Optional<Block> plain = matching(from, "A", "B", isEqual).or(() -> matching(from, "B", "A", isEqual));
            if (plain.isPresent()) {
                return from.is(plain.get());
            }
        }
        return from.is(Sums.compare(from.number("A", 0), comparison, from.number("B", 0)));
    }

    private static Optional<Block> matching(Source from, String tested, String other, boolean isEqual) {
        Optional<Block> condition = from.value(tested)
                .filter(value -> Catalogue.hasShape(value, Shape.TRUTH)
                        && Sums.fixedTruth(value).isEmpty());
        return condition.flatMap(truth ->
                Sums.fixedTruth(from.truth(other, false)).map(wanted -> wanted == isEqual ? truth : Sums.not(truth)));
    }

    /** One empty side left the answer to the other. */
    private static Draft join(Source from) {
        boolean empty = from.indexOf("OP", "AND", "OR") == 0 && (from.has("A") || from.has("B"));
        return from.to(LogicBlocks.JOIN)
                .choice("OP", LogicBlocks.CONNECTIVE, "AND", "OR")
                .put(LogicBlocks.FIRST, from.truth("A", empty))
                .put(LogicBlocks.SECOND, from.truth("B", empty));
    }
}
