package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Property;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Trait;
import dev.woodgrain.blocks.catalogue.PlayerEffectBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Actor;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.BlockType;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The players. A block's list named a variable of the player, such as {@code player0x}. */
final class PlayerRules {
    static final String RANGE_DIFFERS = "The rainbow has all colours, not only those between two.";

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
            Property.FRAME,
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
        rules.add(
                "sprite_player_rainbow_colors",
                from -> shimmering(from, PlayerEffectBlocks.RAINBOW).differs(from.has("COLORFROM"), RANGE_DIFFERS));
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
            case FRAME -> get.differs(true, VariableRules.FRAME_DIFFERS);
            default -> get;
        };
    }

    private static Draft get(Source from, Property property) {
        return of(from, PlayerBlocks.GET).set(PlayerBlocks.PROPERTY, property);
    }

    private static Draft setAny(Source from) {
        Trait trait = TRAITS.get(variable(from));
        if (trait != null) {
            return trait(from, PlayerBlocks.SET_TRAIT, player(from), trait)
                    .truth("VALUE", PlayerBlocks.TRUTH)
                    .differs(
                            trait == Trait.VISIBLE && from.isTicked("ORIGIN", false),
                            "A hidden player keeps its place.");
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
        Variable wanted = from.game().variable("wanted animation");
        Block get =
                from.to(VariableBlocks.GET).set(VariableBlocks.VARIABLE, wanted).block();
        Draft steps =
                from.to(VariableBlocks.SET).set(VariableBlocks.VARIABLE, wanted).number("VALUE", VariableBlocks.VALUE);
        int count = from.stock().animations().of(Sprite.PLAYER_0).size();
        for (int number = 0; number < count; number++) {
            Block test = Sums.compare(get, LogicBlocks.Comparison.EQUAL, Sums.of(number));
            steps.then(
                    LogicRules.when(from, test, animate(from, number, restarts).blocks()));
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
