package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.ScoreDigits;
import dev.woodgrain.blocks.project.ScoreDigits.Font;
import dev.woodgrain.blocks.project.ScoreStyle;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The look of the score in the file. */
final class ScoreStyleFormat implements AssetFormat<ScoreStyle> {
    private static final ScoreStyle USUAL = ScoreStyle.USUAL;
    private static final int FULL_BAR = 0xFF;

    @Override
    public List<String> keys() {
        return List.of(
                "font",
                "secondFont",
                "extraGlyphs",
                "redrawn",
                "places",
                "padding",
                "colour",
                "background",
                "shaded",
                "lineColours",
                "leftBar",
                "rightBar",
                "aboveText");
    }

    @Override
    public ScoreStyle read(Id id, String name, Entry entry) {

        return new ScoreStyle(
                id,
                digits(entry),
                entry.get("places").numberOr(USUAL.places(), ScoreStyle.FEWEST_PLACES, ScoreStyle.MOST_PLACES),
                entry.get("padding").numberOr(0, 0, ScoreStyle.MOST_PADDING),
                new ScoreStyle.Colours(
                        Pictures.readColour(entry.get("colour"), USUAL.colours().digits()),
                        Pictures.readOptionalColour(entry.get("background")),
                        entry.get("shaded").isTrue(),
                        Pictures.readColours(entry.get("lineColours"), ScoreStyle.Colours.LINES)),
                new ScoreStyle.Bars(
                        entry.get("leftBar").numberOr(0, 0, FULL_BAR),
                        entry.get("rightBar").numberOr(0, 0, FULL_BAR)),
                entry.get("aboveText").isTrue());
    }

    @Override
    public void write(ScoreStyle style, ObjectNode json) {
        ScoreDigits digits = style.digits();
        new Unusual(json)
                .choice("font", digits.font(), Font.DEFAULT)
                .mark("extraGlyphs", digits.extraGlyphs())
                .number("places", style.places(), USUAL.places())
                .number("padding", style.padding(), 0)
                .number("colour", style.colours().digits(), USUAL.colours().digits())
                .mark("shaded", style.colours().shaded())
                .number("leftBar", style.bars().left(), 0)
                .number("rightBar", style.bars().right(), 0)
                .mark("aboveText", style.aboveText());
        digits.second().ifPresent(font -> json.put("secondFont", Entry.wordFor(font)));
        style.colours().background().ifPresent(colour -> json.put("background", colour));
        Pictures.writeColours(style.colours().lines(), "lineColours", json);
        new TreeMap<>(digits.redrawn()).forEach((font, glyphs) -> {
            ArrayNode all = json.withObjectProperty("redrawn").putArray(Entry.wordFor(font));
            glyphs.forEach(glyph -> glyph.rows().forEach(all.addArray()::add));
        });
    }

    private static ScoreDigits digits(Entry entry) {
        Entry second = entry.get("secondFont");
        ScoreDigits digits = new ScoreDigits(
                entry.get("font").choiceOr(Font.DEFAULT),
                second.optional(font -> font.choice(Font.class)),
                entry.get("extraGlyphs").isTrue(),
                redrawn(entry.get("redrawn")));
        second.require(
                second.isAbsent() || digits.second().isPresent(), "goes with neither a squish font nor extraGlyphs");
        return digits;
    }

    private static Map<Font, List<Picture>> redrawn(Entry fonts) {
        fonts.allowOnly(Stream.of(Font.values()).map(Entry::wordFor).toArray(String[]::new));
        Map<Font, List<Picture>> redrawn = new EnumMap<>(Font.class);
        for (Font font : Font.values()) {
            Entry entry = fonts.get(Entry.wordFor(font));
            if (!entry.isAbsent()) {
                List<Picture> glyphs = entry.list(rows -> Pictures.readGlyph(rows, ScoreDigits.WIDTH, font.height()));
                entry.require(glyphs.size() == ScoreDigits.GLYPHS, "should have " + ScoreDigits.GLYPHS + " glyphs");
                redrawn.put(font, glyphs);
            }
        }
        return redrawn;
    }
}
