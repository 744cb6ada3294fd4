package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.BuiltIn;
import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Variables and their bits, and the stack. */
final class VariableRules {

    private static final int FLIP_BIT = 3;
    private static final int PRIORITY_BIT = 2;

    private VariableRules() {}

    static void register(Rules rules) {
        rules.add("variables_get", VariableRules::get);
        rules.add(
                "variables_set",
                from -> from.to(VariableBlocks.SET)
                        .variable(VariableBlocks.VARIABLE)
                        .number("VALUE", VariableBlocks.VALUE));
        rules.add(
                "math_change",
                from -> from.to(VariableBlocks.CHANGE)
                        .variable(VariableBlocks.VARIABLE)
                        .number("DELTA", VariableBlocks.AMOUNT));
        rules.add("system_variable_get", VariableRules::ownOrBuiltIn);
        rules.add("bit_get", VariableRules::bit);
        rules.add("bit_set", VariableRules::setBit);
        rules.add(
                "nibble_get",
                from -> half(from.to(MathBlocks.GET_HALF))
                        .put(MathBlocks.OF, ownOrBuiltIn(from).block()));
        rules.add(
                "nibble_set", from -> half(changing(from, MathBlocks.SET_HALF)).number("VALUE", MathBlocks.NIBBLE));
        rules.add("variables_push", VariableRules::push);
        rules.add("variables_pull", VariableRules::pull);
        rules.add(
                "variables_keep_safe",
                from -> push(from)
                        .then(from.is(Statements.group("Meanwhile", from.body("DO"))))
                        .then(pull(from)));
        rules.add(
                "variables_stack_position",
                from -> from.to(MathBlocks.STACK_POSITION)
                        .put(MathBlocks.POSITION, from.bigNumber("POSITION", Yaml.LAST_BYTE)));
    }

    private static Draft get(Source from) {
        return from.to(VariableBlocks.GET).variable(VariableBlocks.VARIABLE);
    }

    private static Draft push(Source from) {
        return from.to(MathBlocks.PUSH).variable(MathBlocks.VARIABLE);
    }

    private static Draft pull(Source from) {
        return from.to(MathBlocks.PULL).variable(MathBlocks.VARIABLE);
    }

    private static Draft half(Draft block) {
        return block.choice("HALF", MathBlocks.HALF, "FIRST", "LAST");
    }

    private static boolean isOwn(Source from) {
        return from.game().hasVariable(from.field("VAR", ""));
    }

    private static Draft ownOrBuiltIn(Source from) {
        if (isOwn(from)) {
            return get(from);
        }
        String name = from.field("VAR", "player0size");
        if (name.equalsIgnoreCase(BuiltIn.FRAME_COUNTER.label())) {
            return from.is(Sums.plus(from.to(EventBlocks.FRAME_COUNT).block(), 1));
        }
        if (name.matches("player\\dframe")) {
            return from.is(PlayerRules.get(Source.spriteIn(name).orElseThrow(), PlayerBlocks.Property.TIME));
        }
        Optional<BuiltIn> plain = Stream.of(BuiltIn.values())
                .filter(each -> each.label().equalsIgnoreCase(name))
                .findFirst();
        Draft builtIn = from.to(VariableBlocks.BUILT_IN);
        if (plain.isPresent()) {
            return builtIn.set(VariableBlocks.NAME, plain.get());
        }
        return builtIn.set(VariableBlocks.NAME, keptByBlock(from, name.toLowerCase(Locale.ROOT)))
                .set(VariableBlocks.SPRITE, Source.spriteIn(name).orElse(Sprite.PLAYER_0));
    }

    /** Such a name is made of the block's word, the sprite's, and what the variable is for. */
    private static BuiltIn keptByBlock(Source from, String name) {
        return Stream.of(
                        Map.entry(".*platstate.*", BuiltIn.PLATFORM_STATE),
                        Map.entry(".*platspeed.*", BuiltIn.PLATFORM_SPEED),
                        Map.entry(".*platfrac.*", BuiltIn.PLATFORM_FRACTION),
                        Map.entry(".*seek.*speed.*", BuiltIn.MOVE_SPEED),
                        Map.entry(".*seek.*x.*", BuiltIn.TARGET_X),
                        Map.entry(".*seek(target)?y.*", BuiltIn.TARGET_Y),
                        Map.entry(".*textclear.*", BuiltIn.TEXT_TIMER))
                .filter(kind -> name.length() < Yaml.LAST_BYTE && name.matches(kind.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(() -> from.noSuchChoice("VAR"));
    }

    /** The player whose flip was kept in the bit that a block names. */
    private static Optional<Sprite> flipped(Source from) {
        String name = from.field("VAR", "");
        return Source.spriteIn(name)
                .filter(any -> !isOwn(from) && name.endsWith("size") && from.integer("BIT", 0) == FLIP_BIT);
    }

    private static Draft bit(Source from) {
        return flipped(from)
                .map(player -> PlayerRules.trait(from, PlayerBlocks.HAS_TRAIT, player, PlayerBlocks.Trait.FLIPPED))
                .orElseGet(() -> from.to(MathBlocks.BIT_IS_SET)
                        .integer("BIT", 0, MathBlocks.BIT)
                        .put(MathBlocks.OF, ownOrBuiltIn(from).block()));
    }

    private static Draft setBit(Source from) {
        Block value = from.truth("VALUE", true);
        Optional<Boolean> fixed = Sums.fixedTruth(value);
        if (from.says("VAR", "CTRLPF") && from.integer("BIT", 0) == PRIORITY_BIT && fixed.isPresent()) {
            return from.to(PlayfieldBlocks.SET_PRIORITY)
                    .set(
                            PlayfieldBlocks.PRIORITY,
                            fixed.get() ? PlayfieldBlocks.Priority.IN_FRONT : PlayfieldBlocks.Priority.BEHIND);
        }
        return flipped(from)
                .map(player -> PlayerRules.trait(from, PlayerBlocks.SET_TRAIT, player, PlayerBlocks.Trait.FLIPPED)
                        .put(PlayerBlocks.TRUTH, value))
                .orElseGet(() -> changing(from, MathBlocks.SET_BIT)
                        .integer("BIT", 0, MathBlocks.BIT)
                        .put(MathBlocks.TRUTH, value));
    }

    private static Draft changing(Source from, BlockType type) {
        if (!isOwn(from)) {
            throw new NoEqual(
                    "“" + from.field("VAR", "") + "” is not one of the game’s variables, so it cannot be set.");
        }
        return from.to(type).variable(MathBlocks.VARIABLE);
    }
}
