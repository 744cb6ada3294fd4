package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.catalogue.TextBlocks.Element;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Messages. One that is shown by number went by its place among the IDs, counted from 1, as it does here. */
final class TextRules {
    private static final String FAMILY = "text_minikernel";
    /** What the type of each block that shows a message starts with. */
    static final String SHOW = FAMILY + "_show";

    private static final int MOST_BLINKS = 16;
    private static final String COLOUR = "text colour";
    private static final Map<String, Element> ROWS =
            Map.of("", Element.FIRST, "1", Element.FIRST, "2", Element.SECOND, "both", Element.BOTH);

    private TextRules() {}

    static void register(Rules rules) {
        registerShowing(
                rules,
                "_show",
                List.of(TextBlocks.SHOW_TYPED, TextBlocks.ROW_TYPED, TextBlocks.SLIDE_TYPED),
                (from, type) -> from.to(type).text("TEXT", TextBlocks.TEXT));
        registerShowing(
                rules,
                "_show_named",
                List.of(TextBlocks.SHOW, TextBlocks.ROW_OF, TextBlocks.SLIDE),
                (from, type) -> from.to(type).asset("TEXT_ID", from.stock().messages(), TextBlocks.MESSAGE));
        registerShowing(
                rules,
                "_show_by_id",
                List.of(TextBlocks.SHOW_NUMBER, TextBlocks.ROW_NUMBER, TextBlocks.SLIDE_NUMBER),
                (from, type) -> from.to(type).number("VALUE", 1, TextBlocks.NUMBER));
        rules.same(FAMILY + "_clear", TextBlocks.CLEAR);
        rules.add(
                FAMILY + "_clear_after",
                from -> from.to(TextBlocks.CLEAR_AFTER).number("FRAMES", 1, TextBlocks.FRAMES));
        rules.add(
                FAMILY + "_scroll_control",
                from -> from.to(TextBlocks.CONTROL)
                        .choice("ACTION", TextBlocks.COMMAND, "start", "pause", "unpause", "stop", "restart"));
        rules.add(
                FAMILY + "_scroll_at",
                from -> from.to(TextBlocks.IS_AT).choice("SIDE", TextBlocks.SIDE, "left", "right"));
        for (TextBlocks.Way way : TextBlocks.Way.values()) {
            rules.add(
                    FAMILY + "_line_scroll_" + way.stored(),
                    from -> from.to(TextBlocks.SCROLL_LINES)
                            .set(TextBlocks.WAY, way)
                            .choice("LINES", TextBlocks.STRIDE, "1", "2"));
        }
        rules.add(FAMILY + "_blink", TextRules::blink);
        rules.add(
                FAMILY + "_blink_done", from -> from.to(TextBlocks.WHEN_BLINKED).body(TextBlocks.DO));
        rules.same(FAMILY + "_end_icon_visible", TextBlocks.IS_AT_END);
        rules.add(
                FAMILY + "_scroll_cursor_visible",
                from -> from.to(TextBlocks.CURSOR).choice("ACTION", TextBlocks.SHOWING, "show", "hide"));
        rules.add(FAMILY + "_set_color", from -> colourRows(from, from.number("VALUE", 0)));
        rules.add(
                FAMILY + "_change_color",
                from -> colourRows(from, Sums.of(lastColour(from), MathBlocks.Operator.ADD, from.number("VALUE", 0))));
        rules.add(FAMILY + "_set_cursor_color", from -> colour(from, Element.CURSOR));
        rules.add(FAMILY + "_set_end_icon_color", from -> colour(from, Element.END_ICON));
        rules.add(
                FAMILY + "_fade_to",
                from -> from.to(TextBlocks.FADE)
                        .number("VALUE", TextBlocks.COLOUR)
                        .number("FRAMES", 1, TextBlocks.FRAMES));
        rules.add(
                FAMILY + "_fade_finished",
                from -> from.to(TextBlocks.WHEN_FADED).body(TextBlocks.DO));
    }

    /** No block here reads the text's colour, so a game that adds to it keeps it in a variable. */
    static List<Block> noteColour(Source from, Block colour) {
        return from.census().uses(FAMILY + "_change_color")
                ? List.of(Statements.set(from.additions().number(COLOUR), colour))
                : List.of();
    }

    /** The types are those that show a message as it is, on one row, and sliding. */
    private static void registerShowing(
            Rules rules, String way, List<BlockType> types, BiFunction<Source, BlockType, Draft> show) {
        rules.add(FAMILY + way, from -> show.apply(from, types.get(0)));
        rules.add(
                FAMILY + way + "_row", from -> show.apply(from, types.get(1)).choice("ROW", TextBlocks.ROW, "1", "2"));
        rules.add(
                FAMILY + way + "_scroll",
                from -> show.apply(from, types.get(2))
                        .number("SCROLL_SPEED", TextBlocks.USUAL_PACE, TextBlocks.PACE)
                        .number("SCROLL_PAUSE", TextBlocks.USUAL_REST, TextBlocks.REST)
                        .tick("START_AT_END", false, TextBlocks.FROM_END));
    }

    private static Draft blink(Source from) {
        TextBlocks.Ending after = from.isTicked("CLEAR", false) ? TextBlocks.Ending.CLEAR : TextBlocks.Ending.STAY;
        return from.to(TextBlocks.BLINK)
                .set(TextBlocks.BLINK_FRAMES, from.stock().blinkFrames())
                .set(TextBlocks.ENDING, from.isTicked("FOREVER", true) ? TextBlocks.Ending.FOR_EVER : after)
                .put(TextBlocks.BLINKS, Sums.atMost(from.number("TIMES", 1), MOST_BLINKS));
    }

    private static Draft colourRows(Source from, Block colour) {
        Draft set = from.to(TextBlocks.SET_COLOUR).pick("ROW", TextBlocks.ELEMENT, ROWS);
        List<Block> note = noteColour(from, colour);
        return note.isEmpty()
                ? set.put(TextBlocks.COLOUR, colour)
                : from.is(note).then(set.put(TextBlocks.COLOUR, lastColour(from)));
    }

    private static Block lastColour(Source from) {
        return Sums.get(from.additions().number(COLOUR));
    }

    private static Draft colour(Source from, Element element) {
        return from.to(TextBlocks.SET_COLOUR).set(TextBlocks.ELEMENT, element).number("VALUE", TextBlocks.COLOUR);
    }
}
