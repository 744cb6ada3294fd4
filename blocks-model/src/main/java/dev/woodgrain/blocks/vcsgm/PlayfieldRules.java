package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.LocatingBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Layer;
import dev.woodgrain.blocks.catalogue.RowColourBlocks;
import dev.woodgrain.blocks.catalogue.ScrollBlocks;
import dev.woodgrain.blocks.catalogue.ScrollBlocks.Stride;
import dev.woodgrain.blocks.catalogue.ScrollBlocks.Way;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Numerals;
import java.util.Map;

/** Which playfield shows, its colours, and scrolling. */
final class PlayfieldRules {
    private static final Map<String, Way> WAYS = Map.of(
            "",
            Way.UP,
            "up",
            Way.UP,
            "upup",
            Way.UP,
            "down",
            Way.DOWN,
            "downdown",
            Way.DOWN,
            "left",
            Way.LEFT,
            "right",
            Way.RIGHT);

    private PlayfieldRules() {}

    static void register(Rules rules) {
        rules.add("background_select", PlayfieldRules::id);
        rules.add("background_set_select", from -> named(from, PlayfieldBlocks.SHOW));
        rules.add("background_set", PlayfieldRules::show);
        rules.add(
                "background_get_resolution",
                from -> from.is(Sums.plus(
                        from.to(LocatingBlocks.ROWS).block(),
                        from.stock().resolution() - from.stock().options().playfieldRows())));
        rules.add(
                "sprite_priority_set",
                from -> from.to(PlayfieldBlocks.SET_PRIORITY).choice("VALUE", PlayfieldBlocks.PRIORITY, "0", "1"));
        rules.same("draw_screen", PlayfieldBlocks.DRAW_SCREEN);
        rules.add("screen_shake", from -> from.to(ScrollBlocks.SHAKE).number("FRAMES", ScrollBlocks.FRAMES));
        registerColours(rules);
        registerScrolling(rules);
    }

    private static void registerColours(Rules rules) {
        rules.add(
                "color_get",
                from -> from.to(PlayfieldBlocks.COLOUR_VALUE)
                        .set(PlayfieldBlocks.SWATCH, Numerals.hex(from.integer("COLOR", 0) & Yaml.LAST_BYTE)));
        rules.add(
                "background_set_color",
                from -> layer(from, PlayfieldBlocks.SET_COLOUR).number("VALUE", PlayfieldBlocks.COLOUR));
        rules.add("background_get_color", from -> layer(from, PlayfieldBlocks.GET_COLOUR));
        rules.add("background_fade_to", from -> fade(layer(from, RowColourBlocks.FADE)));
        rules.add(
                "background_fade_rows_from",
                from -> fade(from.to(RowColourBlocks.FADE_ROWS))
                        .set(RowColourBlocks.LAYER, from.says("VAR", "COLUBK") ? Layer.BACKGROUND : Layer.PLAYFIELD));
        rules.add(
                "background_fade_finished",
                from -> layer(from, RowColourBlocks.WHEN_FADED).body(ScrollBlocks.DO));
        rules.add("background_fade_active", from -> layer(from, RowColourBlocks.IS_FADING));
        rules.add(
                "background_rainbow_colors",
                from -> PlayerRules.rainbow(
                        from,
                        from.to(RowColourBlocks.RAINBOW)
                                .set(RowColourBlocks.SHIMMERS, !from.has("OFFSET"))
                                .number("OFFSET", RowColourBlocks.OFFSET)));
        rules.same("background_rainbow_colors_stop", RowColourBlocks.STOP_RAINBOW);
    }

    private static void registerScrolling(Rules rules) {
        rules.add(
                "background_scroll",
                from -> scroll(from, ScrollBlocks.SCROLL)
                        .tick("COLORS", false, ScrollBlocks.WITH_COLOURS)
                        .set(
                                ScrollBlocks.WITH_BACKGROUND,
                                from.stock().options().isDpcPlus() && from.isTicked("BKCOLORS", false)));
        rules.add("background_scroll_colors", PlayfieldRules::scrollColours);
        rules.same("background_scroll_position", ScrollBlocks.POSITION);
        rules.same("background_scroll_reset", ScrollBlocks.RESET);
        rules.add(
                "background_scroll_set_row",
                from -> from.to(ScrollBlocks.GO_TO_ROW).number("ROW", PlayfieldBlocks.ROW));
        rules.add(
                "background_scroll_edge_reached",
                from -> from.to(ScrollBlocks.WHEN_AT_EDGE)
                        .choice("EDGE", ScrollBlocks.EDGE, "top", "bottom")
                        .body(ScrollBlocks.DO));
        rules.add(
                "background_transition",
                from -> named(from, ScrollBlocks.TRANSITION)
                        .choice("DIRECTION", ScrollBlocks.VERTICAL_WAY, "up", "down"));
    }

    private static Draft named(Source from, BlockType type) {
        return from.to(type).asset("VAR", from.stock().playfields(), PlayfieldBlocks.PLAYFIELD);
    }

    /** Where IDs have no gaps it can follow the playfield, by going by its place. */
    private static Draft id(Source from) {
        Shelf<Playfield> playfields = from.stock().playfields();
        int id = from.integer("VAR", playfields.firstId());
        return from.is(
                playfields.hasGaps() || playfields.find(id).isEmpty()
                        ? Sums.of(id)
                        : Sums.plus(
                                named(from, PlayfieldBlocks.PLAYFIELD_NUMBER).block(), playfields.firstId()));
    }

    private static Draft show(Source from) {
        Shelf<Playfield> playfields = from.stock().playfields();
        return playfields
                .find(from.fixed("VALUE").orElse(-1))
                .map(playfield -> from.to(PlayfieldBlocks.SHOW).set(PlayfieldBlocks.PLAYFIELD, playfield))
                .orElseGet(
                        () -> from.to(PlayfieldBlocks.SHOW_NUMBER).place("VALUE", playfields, PlayfieldBlocks.NUMBER));
    }

    private static Draft layer(Source from, BlockType type) {
        return from.to(type).choice("VAR", PlayfieldBlocks.LAYER, "COLUBK", "COLUPF");
    }

    private static Draft fade(Draft block) {
        return block.number("VALUE", RowColourBlocks.COLOUR).number("FRAMES", 1, RowColourBlocks.FRAMES);
    }

    private static Draft scroll(Source from, BlockType type) {
        boolean twice = from.says("DIRECTION", "upup") || from.says("DIRECTION", "downdown");
        return from.to(type)
                .pick("DIRECTION", ScrollBlocks.WAY, WAYS)
                .set(ScrollBlocks.STRIDE, twice ? Stride.TWO_STEPS : Stride.STEP)
                .tick("STOPATEDGE", false, ScrollBlocks.STOPS);
    }

    /** One block could scroll both layers. */
    private static Draft scrollColours(Source from) {
        Draft ofPlayfield = scroll(from, RowColourBlocks.SCROLL);
        Draft ofBackground = scroll(from, RowColourBlocks.SCROLL).set(RowColourBlocks.LAYER, Layer.BACKGROUND);
        boolean background = from.stock().options().isDpcPlus() && from.isTicked("BKCOLORS", true);
        if (from.isTicked("PFCOLORS", true)) {
            return background ? ofPlayfield.then(ofBackground) : ofPlayfield;
        }
        if (!background) {
            throw new NoEqual("It scrolls no colours.");
        }
        return ofBackground;
    }
}
