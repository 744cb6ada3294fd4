package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.TextFont;
import dev.woodgrain.blocks.project.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The look of messages in the file. */
final class TextStyleFormat implements AssetFormat<TextStyle> {
    private static final TextStyle USUAL = TextStyle.USUAL;

    @Override
    public List<String> keys() {
        return List.of("background", "widest", "cursor", "blink", "cursorRows", "glyphs");
    }

    @Override
    public TextStyle read(Id id, String name, Entry entry) {
        int blink = entry.get("blink").numberOr(USUAL.cursor().blink(), 0, TextStyle.Cursor.SLOWEST_BLINK);
        entry.get("blink").require(Integer.bitCount(blink) <= 1, "should be 0 or a power of two");
        Entry cursor = entry.get("cursorRows");
        return new TextStyle(
                id,
                font(entry.get("glyphs")),
                Pictures.readColour(entry.get("background"), USUAL.background()),
                entry.get("widest").numberOr(USUAL.widest(), 1, TextFont.ROW_LENGTH),
                new TextStyle.Cursor(
                        entry.get("cursor").isTrue(),
                        blink,
                        cursor.isAbsent()
                                ? USUAL.cursor().picture()
                                : Pictures.readGlyph(cursor, TextFont.WIDTH, TextStyle.Cursor.HEIGHT)));
    }

    @Override
    public void write(TextStyle style, ObjectNode json) {
        new Unusual(json)
                .number("background", style.background(), USUAL.background())
                .number("widest", style.widest(), USUAL.widest())
                .mark("cursor", style.cursor().shown())
                .number("blink", style.cursor().blink(), USUAL.cursor().blink());
        if (!style.cursor().picture().equals(USUAL.cursor().picture())) {
            Pictures.write(style.cursor().picture(), "cursorRows", json);
        }
        new TreeMap<>(style.font().redrawn())
                .forEach((character, glyph) ->
                        Pictures.write(glyph, character.toString(), json.withObjectProperty("glyphs")));
    }

    private static TextFont font(Entry glyphs) {
        Map<Character, Picture> redrawn = new HashMap<>();
        glyphs.map(rows -> Pictures.readGlyph(rows, TextFont.WIDTH, TextFont.HEIGHT))
                .forEach((key, glyph) -> {
                    glyphs.get(key)
                            .require(
                                    key.length() == 1 && TextFont.CHARACTERS.contains(key),
                                    "is not one of the font’s characters: " + TextFont.CHARACTERS);
                    redrawn.put(key.charAt(0), glyph);
                });
        return new TextFont(redrawn);
    }
}
