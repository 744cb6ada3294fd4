package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.TitleBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import java.util.List;

/** The title screen. Frames were counted from 0. */
final class TitleRules {
    private static final String WHILE_SHOWING = "titlescreen_while_showing";
    private static final String SHOWING = "title is showing";

    private TitleRules() {}

    static void register(Rules rules) {
        rules.add(
                "titlescreen_draw",
                from -> from.to(TitleBlocks.DRAW)
                        .asset("SCREEN", from.stock().titles().pages(), TitleBlocks.PAGE));
        rules.add("titlescreen_start", from -> from.to(TitleBlocks.START).then(noteShowing(from, true)));
        rules.add("titlescreen_end", from -> from.to(TitleBlocks.END).then(noteShowing(from, false)));
        rules.add(
                WHILE_SHOWING,
                from -> from.is(Statements.when(Sums.get(from.additions().flag(SHOWING)), from.body("DO"))));
        rules.add(
                "titlescreen_bg_set",
                from -> from.to(TitleBlocks.SET_BACKGROUND).number("VALUE", TitleBlocks.COLOUR));
        rules.same("titlescreen_bg_reset", TitleBlocks.RESET_BACKGROUND);
        rules.add(
                "titlescreen_player_frame_set",
                from -> toFrame(from, from.to(TitleBlocks.SET_PLAYER_FRAME)).sprite("PLAYER", TitleBlocks.PLAYER));
        registerPictures(rules);
    }

    private static void registerPictures(Rules rules) {
        rules.add(
                "titlescreen_scroll_set",
                from -> of(from, TitleBlocks.SET_SCROLL).number("VALUE", TitleBlocks.ROW));
        rules.add(
                "titlescreen_scroll_by",
                from -> of(from, TitleBlocks.SCROLL)
                        .choice("DIRECTION", TitleBlocks.WAY, "up", "down")
                        .number("VALUE", TitleBlocks.ROWS)
                        .tick("STOP", true, TitleBlocks.STOP));
        rules.add(
                "titlescreen_scroll_edge_reached",
                from -> of(from, TitleBlocks.WHEN_AT_EDGE)
                        .choice("EDGE", TitleBlocks.EDGE, "top", "bottom")
                        .body(TitleBlocks.DO));
        rules.add(
                "titlescreen_animation_finished",
                from -> of(from, TitleBlocks.WHEN_FINISHED).body(TitleBlocks.DO));
        rules.add(
                "titlescreen_card_animate",
                from -> playing(of(from, TitleBlocks.ANIMATE))
                        .choice("DIRECTION", TitleBlocks.DIRECTION, "forward", "reverse"));
        rules.add(
                "titlescreen_card_frame_set",
                from -> toFrame(from, of(from, TitleBlocks.SET_FRAME)).tick("HOLD", false, TitleBlocks.HOLD));
        rules.add(
                "titlescreen_card_color_set",
                from -> of(from, TitleBlocks.SET_COLOUR).number("VALUE", TitleBlocks.COLOUR));
        rules.add(
                "titlescreen_card_color_fade",
                from -> of(from, TitleBlocks.FADE)
                        .number("VALUE", TitleBlocks.COLOUR)
                        .number("FRAMES", 1, TitleBlocks.FRAMES));
        rules.add(
                "titlescreen_box_set",
                from -> of(from, TitleBlocks.SET_BOX).choice("MODE", TitleBlocks.BOX, "fit", "full", "off"));
        rules.add(
                "titlescreen_box_color_set",
                from -> of(from, TitleBlocks.SET_BOX_COLOUR).number("VALUE", TitleBlocks.COLOUR));
    }

    /** No block here tells whether the title is showing, so a game that asks keeps that in a variable. */
    static List<Block> noteShowing(Source from, boolean showing) {
        return from.census().uses(WHILE_SHOWING)
                ? List.of(Statements.set(from.additions().flag(SHOWING), Sums.of(showing)))
                : List.of();
    }

    private static Draft of(Source from, BlockType type) {
        return from.to(type).set(TitleBlocks.PICTURE, from.stock().titles().picture(from.field("CARD", "")));
    }

    private static Draft playing(Draft block) {
        return block.choice("PLAYBACK", TitleBlocks.PLAYBACK, "loop", "once");
    }

    private static Draft toFrame(Source from, Draft block) {
        return playing(block).put(TitleBlocks.FRAME, Sums.plus(from.number("VALUE", 0), 1));
    }
}
