package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.TitleBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.type.BlockType;
import java.util.List;

/** The title screen. Frames were counted from 0. */
final class TitleRules {
    static final String DRAW = "titlescreen_draw";
    static final String START = "titlescreen_start";
    static final String END = "titlescreen_end";
    static final String WHILE_SHOWING = "titlescreen_while_showing";

    private static final String PAGE = "title page";
    private static final String SHOWING = "title is showing";

    private TitleRules() {}

    static void register(Rules rules) {
        rules.add(DRAW, TitleRules::draw);
        rules.add(TitleLoop.DRAW_AGAIN, TitleRules::drawAgain);
        rules.add(START, TitleRules::start);
        rules.add(END, from -> from.to(TitleBlocks.END).then(noteShowing(from, false)));
        rules.add(WHILE_SHOWING, TitleRules::whileShowing);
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

    private static Draft draw(Source from) {
        Shelf<TitlePage> pages = from.stock().titles().pages();
        Draft draw = from.to(TitleBlocks.DRAW).asset("SCREEN", pages, TitleBlocks.PAGE);
        return from.census().uses(TitleLoop.DRAW_AGAIN)
                ? draw.then(List.of(Statements.set(
                        from.additions().number(PAGE), pages.placeOf(from.integer("SCREEN", pages.firstId())))))
                : draw;
    }

    /** A page that no block draws is left out, since it would cost ROM. */
    private static Draft drawAgain(Source from) {
        Shelf<TitlePage> pages = from.stock().titles().pages();
        Block picked = Sums.get(from.additions().number(PAGE));
        return from.is(pages.ids().stream()
                .filter(id -> !from.census().with(DRAW, "SCREEN", id).isEmpty())
                .map(id -> Statements.when(
                        Sums.compare(picked, LogicBlocks.Comparison.EQUAL, pages.placeOf(id)),
                        from.to(TitleBlocks.DRAW)
                                .set(TitleBlocks.PAGE, pages.get(id))
                                .block()))
                .toList());
    }

    /** In the midst of play, it went back to the title. */
    private static Draft start(Source from) {
        return from.top().isOfGameplay() && !from.census().drawsTitleInPlay()
                ? from.to(EventBlocks.CHANGE_STATE).set(EventBlocks.STATE, EventBlocks.State.TITLE)
                : from.to(TitleBlocks.START).then(noteShowing(from, true));
    }

    private static Draft whileShowing(Source from) {
        List<Block> after = from.body(TitleLoop.AFTER);
        return from.is(Statements.either(
                Sums.get(from.additions().flag(SHOWING)),
                from.body("DO"),
                after.isEmpty()
                        ? after
                        : EventRules.once(from).put(EventBlocks.DO, after).blocks()));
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
