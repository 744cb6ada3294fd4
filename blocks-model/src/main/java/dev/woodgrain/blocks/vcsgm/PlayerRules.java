package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Property;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Trait;
import dev.woodgrain.blocks.catalogue.PlayerEffectBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Actor;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Numerals;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The players. A block's list named a variable of the player, such as {@code player0x}. */
final class PlayerRules {
    private static final int PARKED_ON_DPC_PLUS = 200;

    private static final Map<String, Property> PROPERTIES = Map.of(
            "x",
            Property.X,
            "y",
            Property.Y,
            "realcolor",
            Property.COLOUR,
            "color",
            Property.COLOUR,
            "animation",
            Property.ANIMATION,
            "height",
            Property.HEIGHT,
            "frame",
            Property.TIME,
            "size_w",
            Property.SIZE);
    private static final Map<String, Trait> TRAITS =
            Map.of("size_3", Trait.FLIPPED, "visible", Trait.VISIBLE, "visibility", Trait.VISIBLE);

    private PlayerRules() {}

    static void register(Rules rules) {
        rules.add("sprite_player_get", PlayerRules::get);
        rules.add("sprite_player_set", PlayerRules::setAny);
        rules.add(
                "sprite_player_change",
                from -> of(from, PlayerBlocks.CHANGE)
                        .set(PlayerBlocks.SETTABLE, settable(from))
                        .number("DELTA", PlayerBlocks.AMOUNT));
        rules.add(
                "sprite_player_size",
                from -> of(from, PlayerBlocks.SET_SIZE)
                        .set(
                                PlayerBlocks.SIZE,
                                PlayerBlocks.Size.ofCode(from.integer("SIZE", 0) & Actor.LAST_SIZE_CODE)));
        rules.add(
                "sprite_player_animation_select",
                from -> ownNumber(
                        from,
                        from.to(PlayerBlocks.ANIMATION_NUMBER)
                                .set(
                                        PlayerBlocks.ANIMATION,
                                        from.stock().animations().get(player(from), from.integer("VAR", 0)))));
        rules.add(
                "sprite_player_set_animation",
                from -> animate(from, from.integer("VAR", 0), from.isTicked("RESTART", true))
                        .integer("START", 1, PlayerBlocks.FIRST_FRAME));
        rules.add("sprite_player_set_animation_id", from -> animateByNumber(from, from.isTicked("RESTART", true)));
        rules.add("sprite_player_animation_id_get", from -> ownNumber(from, get(from, Property.ANIMATION)));
        rules.add(
                "sprite_player_animation_playback",
                from -> of(from, PlayerBlocks.PLAY_OR_PAUSE)
                        .set(
                                PlayerBlocks.PLAYBACK,
                                from.says("STATE", "pause")
                                        ? PlayerBlocks.Playback.PAUSE
                                        : PlayerBlocks.Playback.PLAY));
        rules.add(
                "sprite_player_animation_finished",
                from -> of(from, PlayerBlocks.WHEN_ANIMATION_ENDS).body(PlayerBlocks.DO));
        registerEffects(rules);
    }

    private static void registerEffects(Rules rules) {
        rules.add(
                "sprite_player_rom_noise",
                from -> shimmering(from, PlayerEffectBlocks.NOISE).number("HEIGHT", 8, PlayerEffectBlocks.ROWS));
        rules.add("sprite_player_rom_noise_stop", from -> of(from, PlayerEffectBlocks.STOP_NOISE));
        rules.add("sprite_player_rainbow_colors", from -> rainbow(from, shimmering(from, PlayerEffectBlocks.RAINBOW)));
        rules.add("sprite_player_rainbow_colors_stop", from -> of(from, PlayerEffectBlocks.STOP_RAINBOW));
        rules.add(
                "sprite_player_fade_to",
                from -> of(from, PlayerEffectBlocks.FADE)
                        .number("VALUE", PlayerBlocks.COLOUR)
                        .number("FRAMES", 1, PlayerEffectBlocks.FRAMES));
        rules.add(
                "sprite_player_fade_finished",
                from -> of(from, PlayerEffectBlocks.WHEN_FADED).body(PlayerBlocks.DO));
        rules.add("sprite_player_fade_active", from -> of(from, PlayerEffectBlocks.IS_FADING));
    }

    static Draft set(Source from, Sprite player, Property property) {
        return from.to(PlayerBlocks.SET).set(PlayerBlocks.PLAYER, player).set(PlayerBlocks.SETTABLE, property);
    }

    static Draft trait(Source from, BlockType type, Sprite player, Trait trait) {
        return from.to(type).set(PlayerBlocks.PLAYER, player).set(PlayerBlocks.TRAIT, trait);
    }

    static Block get(Sprite player, Property property) {
        return Sums.with(
                Sums.with(Block.of(PlayerBlocks.GET.id()), PlayerBlocks.PLAYER, player),
                PlayerBlocks.PROPERTY,
                property);
    }

    static Block isShown(Source from, Sprite player) {
        return trait(from, PlayerBlocks.HAS_TRAIT, player, Trait.VISIBLE).block();
    }

    /** A tick on the block also moved a player that it hid out of the picture. */
    static Draft show(Source from, Sprite player, Block shown) {
        Draft show = trait(from, PlayerBlocks.SET_TRAIT, player, Trait.VISIBLE).put(PlayerBlocks.TRUTH, shown);
        Optional<Boolean> known = Sums.fixedTruth(shown);
        if (!from.isTicked("ORIGIN", false) || known.orElse(false)) {
            return show;
        }
        Draft park = park(from, player);
        return show.then(
                known.isPresent() ? park : from.is(Statements.when(Sums.not(isShown(from, player)), park.blocks())));
    }

    static Draft park(Source from, Sprite player) {
        return set(from, player, Property.Y)
                .set(PlayerBlocks.VALUE, from.stock().options().isDpcPlus() ? PARKED_ON_DPC_PLUS : 0);
    }

    /** A rainbow could keep to a range of colours or of hues. */
    static Draft rainbow(Source from, Draft block) {
        boolean hasAll = Sums.fixed(from.number("COLORFROM", 0)).orElse(1) == 0
                && Sums.fixed(from.number("COLORTO", Yaml.LAST_BYTE)).orElse(0) >= Yaml.LAST_BYTE - 1;
        boolean hasHues = Stream.of("HUEFROM", "HUETO")
                .allMatch(end -> Numerals.parse(from.field(end, "")).orElse(-1) >= 0);
        return block.differs(!hasAll || hasHues, "The rainbow has all colours, not only those between two.");
    }

    private static Draft of(Source from, BlockType type) {
        return from.to(type).set(PlayerBlocks.PLAYER, player(from));
    }

    private static Sprite player(Source from) {
        return from.block().field("PLAYER").isBlank()
                ? Source.spriteIn(from.field("VAR", "")).orElse(Sprite.PLAYER_0)
                : from.sprite("PLAYER");
    }

    private static String variable(Source from) {
        return from.field("VAR", "x").toLowerCase(Locale.ROOT).replaceAll("^_*player\\d+|_$", "");
    }

    private static Property property(Source from) {
        return Optional.ofNullable(PROPERTIES.get(variable(from))).orElseThrow(() -> from.noSuchChoice("VAR"));
    }

    private static Property settable(Source from) {
        if (!PlayerBlocks.SETTABLE.options().contains(property(from))) {
            throw new NoEqual("A player’s " + property(from).label() + " follows from its animation here.");
        }
        return property(from);
    }

    private static Draft get(Source from) {
        Trait trait = TRAITS.get(variable(from));
        if (trait != null) {
            return trait(from, PlayerBlocks.HAS_TRAIT, player(from), trait);
        }
        Draft get = get(from, property(from));
        return switch (property(from)) {
            case ANIMATION -> ownNumber(from, get);
            case HEIGHT -> from.is(Sums.plus(get.block(), -from.stock().extraRow()));

            default -> get;
        };
    }

    private static Draft get(Source from, Property property) {
        return from.is(get(player(from), property));
    }

    private static Draft setAny(Source from) {
        Trait trait = TRAITS.get(variable(from));
        if (trait != null) {
            return trait == Trait.VISIBLE
                    ? show(from, player(from), from.truth("VALUE", false))
                    : trait(from, PlayerBlocks.SET_TRAIT, player(from), trait).truth("VALUE", PlayerBlocks.TRUTH);
        }
        return switch (settable(from)) {
            case ANIMATION -> animateByNumber(from, false);
            case COLOUR -> set(from, player(from), Property.COLOUR).number("VALUE", PlayerBlocks.COLOUR);
            default -> set(from, player(from), property(from)).number("VALUE", PlayerBlocks.VALUE);
        };
    }

    private static Draft animate(Source from, int number, boolean restarts) {
        return playing(from, PlayerBlocks.SET_ANIMATION, restarts)
                .set(PlayerBlocks.ANIMATION, from.stock().animations().get(player(from), number));
    }

    private static Draft animateByNumber(Source from, boolean restarts) {
        Animations animations = from.stock().animations();
        if (from.fixed("VALUE").isPresent()) {
            return animate(from, from.fixed("VALUE").getAsInt(), restarts);
        }
        if (player(from) == Sprite.PLAYER_0 && animations.keepPlayer0Apart()) {
            return animateByTests(from, restarts);
        }
        return playing(from, PlayerBlocks.SET_ANIMATION_NUMBER, restarts)
                .put(PlayerBlocks.NUMBER, Sums.plus(from.number("VALUE", 0), animations.firstOf(player(from))));
    }

    /** A block that takes a number could play any animation, so this names each that the player can have. */
    private static Draft animateByTests(Source from, boolean restarts) {
        Variable wanted = from.additions().number("wanted animation");
        Draft steps = from.is(Statements.set(wanted, from.number("VALUE", 0)));
        int count = from.stock().animations().of(Sprite.PLAYER_0).size();
        for (int number = 0; number < count; number++) {
            Block test = Sums.compare(Sums.get(wanted), LogicBlocks.Comparison.EQUAL, number);
            steps.then(from.is(
                    Statements.when(test, animate(from, number, restarts).blocks())));
        }
        return steps;
    }

    private static Draft playing(Source from, BlockType type, boolean restarts) {
        return of(from, type).tick("LOOP", true, PlayerBlocks.LOOP).set(PlayerBlocks.RESTART, restarts);
    }

    /** A place in the whole list of animations, as the number that it had in the player's own. */
    private static Draft ownNumber(Source from, Draft place) {
        return from.is(Sums.plus(place.block(), -from.stock().animations().firstOf(player(from))));
    }

    /** With no offset, the frame count was the offset. */
    private static Draft shimmering(Source from, BlockType type) {
        return of(from, type)
                .set(PlayerEffectBlocks.SHIMMER, !from.has("OFFSET"))
                .number("OFFSET", PlayerEffectBlocks.OFFSET);
    }
}
