package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.DrawingBlocks;
import dev.woodgrain.blocks.catalogue.DrawingBlocks.Drift;
import dev.woodgrain.blocks.catalogue.LocatingBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.ScrollBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.Numerals;
import java.util.Map;

/** The playfield's pixels: drawing them, and finding them. */
final class DrawingRules {
    private static final Map<String, Drift> DRIFTS = Map.of(
            "",
            Drift.LEFT_AND_RIGHT,
            "alternate",
            Drift.LEFT_AND_RIGHT,
            "alternate_rl",
            Drift.RIGHT_AND_LEFT,
            "left",
            Drift.LEFT,
            "right",
            Drift.RIGHT,
            "up",
            Drift.UP,
            "down",
            Drift.DOWN);

    private DrawingRules() {}

    static void register(Rules rules) {
        rules.same("background_clear", PlayfieldBlocks.CLEAR);
        rules.add("background_get_pixel", from -> at(from.to(PlayfieldBlocks.IS_LIT)));
        rules.add("background_change_pixel", from -> at(pen(from, PlayfieldBlocks.PIXEL)));
        rules.add(
                "background_change_hv_line",
                from -> at(pen(from, PlayfieldBlocks.LINE))
                        .choice("DIRECTION", PlayfieldBlocks.RUN, "pfhline", "pfvline")
                        .number("LENGTH", 2, PlayfieldBlocks.LENGTH));
        rules.add("background_draw_line", from -> corners(pen(from, DrawingBlocks.LINE_BETWEEN)));
        rules.add("background_area_clear", from -> corners(from.to(DrawingBlocks.IS_CLEAR)));
        rules.add(
                "background_fill_area",
                from -> from.indexOf("MODE", "CORNERS", "CENTER") == 0
                        ? corners(pen(from, DrawingBlocks.AREA))
                        : centred(from, DrawingBlocks.AREA, "X1", "Y1")
                                .set(DrawingBlocks.EXTENT, DrawingBlocks.Extent.CENTRED)
                                .number("WIDTH", DrawingBlocks.WIDTH)
                                .number("HEIGHT", DrawingBlocks.HEIGHT));
        rules.add(
                "background_fill_circle",
                from -> centred(from, DrawingBlocks.CIRCLE, "X", "Y").number("RADIUS", DrawingBlocks.RADIUS));
        rules.add("background_offset", DrawingRules::offset);
        registerLocating(rules);
    }

    private static void registerLocating(Rules rules) {
        rules.add("background_pixel_to_sprite", from -> convert(from, LocatingBlocks.TO_SPRITE, LocatingBlocks.LINE));
        rules.add(
                "background_sprite_to_pixel",
                from -> convert(from, LocatingBlocks.TO_PLAYFIELD, LocatingBlocks.COORDINATE));
        rules.add(
                "background_collision_pixel_direction",
                from -> find(from).number("DIRECTION", Yaml.LAST_BYTE, MotionBlocks.ANGLE));
        rules.add(
                "background_collision_pixel",
                from -> find(from)
                        .set(LocatingBlocks.HEADING, LocatingBlocks.Heading.AXES)
                        .truth("MOVING_RIGHT", LocatingBlocks.GOES_RIGHT)
                        .truth("MOVING_DOWN", LocatingBlocks.GOES_DOWN));
        for (LocatingBlocks.Line line : LocatingBlocks.Line.values()) {
            rules.add(
                    "background_collision_pixel_" + line.stored(),
                    from -> from.to(LocatingBlocks.FOUND).set(LocatingBlocks.LINE, line));
        }
    }

    private static Draft pen(Source from, BlockType type) {
        return from.to(type).choice("OPERATION", PlayfieldBlocks.PEN, "on", "off", "flip");
    }

    private static Draft at(Draft block) {
        return block.number("X", PlayfieldBlocks.COLUMN).number("Y", PlayfieldBlocks.ROW);
    }

    private static Draft corners(Draft block) {
        return rows(block).number("X1", DrawingBlocks.COLUMN).number("X2", DrawingBlocks.TO_COLUMN);
    }

    private static Draft rows(Draft block) {
        return block.number("Y1", DrawingBlocks.ROW).number("Y2", DrawingBlocks.TO_ROW);
    }

    private static Draft centred(Source from, BlockType type, String x, String y) {
        return pen(from, type)
                .number(x, DrawingBlocks.CENTRE_COLUMN)
                .number(y, DrawingBlocks.CENTRE_ROW)
                .choice("PADMODE", DrawingBlocks.SIDES, "ALL", "EACH")
                .number("PADDING", DrawingBlocks.PADDING)
                .number("PAD_LEFT", DrawingBlocks.LEFT)
                .number("PAD_RIGHT", DrawingBlocks.RIGHT)
                .number("PAD_TOP", DrawingBlocks.TOP)
                .number("PAD_BOTTOM", DrawingBlocks.BOTTOM);
    }

    /** Rows that each wrap round by themselves are what scrolling sideways gives. */
    private static Draft offset(Source from) {
        if (from.isTicked("WHOLE", true) && from.field("DIRECTION", "").matches("wrap_(left|right)")) {
            return from.to(ScrollBlocks.SCROLL)
                    .set(
                            ScrollBlocks.WAY,
                            from.says("DIRECTION", "wrap_left") ? ScrollBlocks.Way.LEFT : ScrollBlocks.Way.RIGHT);
        }
        return rows(from.to(DrawingBlocks.OFFSET))
                .pick("DIRECTION", DrawingBlocks.DRIFT, DRIFTS)
                .tick("WHOLE", true, DrawingBlocks.WHOLE)
                .put(DrawingBlocks.COLUMN, column(from, "X1", 0))
                .put(DrawingBlocks.TO_COLUMN, column(from, "X2", Playfield.STRIP - 1));
    }

    /** The socket was once a list of the groups of eight columns, and of the columns, each with a c before it. */
    private static Block column(Source from, String name, int inGroup) {
        String chosen = from.field(name, "");
        if (from.has(name) || chosen.isEmpty()) {
            return from.number(name, 0);
        }
        int number = Numerals.parse(chosen.replaceFirst("^c", "")).orElseThrow(() -> from.noSuchChoice(name));
        return Sums.of(chosen.startsWith("c") ? number : number * Playfield.STRIP + inGroup);
    }

    private static Draft convert(Source from, BlockType type, Choice<?> axis) {
        return from.to(type)
                .choice("AXIS", axis, "X", "Y")
                .number("COORD", LocatingBlocks.NUMBER)
                .choice("WIDTH", LocatingBlocks.BUILD, "SINGLE", "WIDE")
                .set(
                        LocatingBlocks.IN_COLUMN,
                        from.has("COLUMN") && from.stock().options().isDpcPlus())
                .number("COLUMN", PlayfieldBlocks.COLUMN);
    }

    private static Draft find(Source from) {
        return from.to(LocatingBlocks.FIND).sprite("SPRITE", LocatingBlocks.SPRITE);
    }
}
