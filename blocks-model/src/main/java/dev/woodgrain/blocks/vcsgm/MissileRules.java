package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.MissileBlocks.Property;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** The missiles and the ball. The ball's width was a code from 0 to 3, where a missile's was in pixels. */
final class MissileRules {
    private static final Map<String, Property> PROPERTIES = Map.of(
            "x",
            Property.X,
            "y",
            Property.Y,
            "height",
            Property.HEIGHT,
            "width",
            Property.WIDTH,
            "color",
            Property.COLOUR);
    private static final int WIDEST_CODE = 3;

    private MissileRules() {}

    static void register(Rules rules) {
        for (String family : List.of("sprite_missile", "sprite_ball")) {
            rules.add(family + "_get", from -> from.is(get(from)));
            rules.add(family + "_set", from -> set(from, from.number("VALUE", 0)));
            rules.add(
                    family + "_change",
                    from -> isOfCode(from)
                            ? set(from, Sums.of(get(from), MathBlocks.Operator.ADD, from.number("DELTA", 0)))
                            : of(from, MissileBlocks.CHANGE).number("DELTA", MissileBlocks.AMOUNT));
        }
        rules.add(
                "sprite_missile_size",
                from -> from.to(MissileBlocks.SET_WIDTH)
                        .sprite("MISSILE", MissileBlocks.SHOT)
                        .choice("SIZE", MissileBlocks.WIDTH, "$00", "$10", "$20", "$30"));
    }

    static Draft set(Source from, Sprite shot, Property property) {
        return from.to(MissileBlocks.SET).set(MissileBlocks.SHOT, shot).set(MissileBlocks.PROPERTY, property);
    }

    static Block get(Sprite shot, Property property) {
        return Sums.with(
                Sums.with(Block.of(MissileBlocks.GET.id()), MissileBlocks.SHOT, shot),
                MissileBlocks.PROPERTY,
                property);
    }

    private static Draft of(Source from, BlockType type) {
        return from.to(type).set(MissileBlocks.SHOT, shot(from)).set(MissileBlocks.PROPERTY, property(from));
    }

    private static Sprite shot(Source from) {
        return from.block().type().startsWith("sprite_ball") ? Sprite.BALL : from.sprite("MISSILE");
    }

    private static Property property(Source from) {
        String name = from.field("VAR", "x").toLowerCase(Locale.ROOT).replaceFirst("^(missile\\d|ball)", "");
        return Optional.ofNullable(PROPERTIES.get(name)).orElseThrow(() -> from.noSuchChoice("VAR"));
    }

    private static boolean isOfCode(Source from) {
        return shot(from) == Sprite.BALL && property(from) == Property.WIDTH;
    }

    private static Block get(Source from) {
        Block get = get(shot(from), property(from));
        if (isOfCode(from)) {
            return Sums.atMost(Sums.dividedBy(get, 2), WIDEST_CODE);
        }
        return property(from) == Property.HEIGHT ? Sums.plus(get, -from.stock().extraRow()) : get;
    }

    private static Draft set(Source from, Block value) {
        Draft set = of(from, MissileBlocks.SET);
        if (isOfCode(from)) {
            OptionalInt code = Sums.fixed(value);
            return set.put(
                    MissileBlocks.VALUE,
                    code.isPresent()
                            ? Sums.of(1 << (code.getAsInt() & WIDEST_CODE))
                            : Sums.of(
                                    Sums.of(2),
                                    MathBlocks.Operator.POWER,
                                    Sums.of(value, MathBlocks.Operator.AND, Sums.of(WIDEST_CODE))));
        }
        return switch (property(from)) {
            case COLOUR -> set.put(MissileBlocks.COLOUR, value);
            case HEIGHT ->
                set.put(MissileBlocks.VALUE, Sums.plus(value, from.stock().extraRow()));
            default -> set.put(MissileBlocks.VALUE, value);
        };
    }
}
