package dev.woodgrain.blocks.project;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The letters of messages.
 *
 * @param redrawn the glyphs that the user has changed
 */
public record TextFont(Map<Character, Picture> redrawn) {
    public static final String CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .?!,-+'():/=\"#";
    public static final int WIDTH = 4;
    public static final int HEIGHT = 5;
    /** How many characters the console can show side by side. */
    public static final int ROW_LENGTH = 12;

    private static final List<Picture> GLYPHS = Picture.sheet("""
            .X.. XX.. .XX. XX.. XXX. XXX. .XX. X.X. XXX. .XX. X.X. X... X.X. XXX. .X.. XX.. .X..
            X.X. X.X. X... X.X. X... X... X... X.X. .X.. ..X. X.X. X... XXX. X.X. X.X. X.X. X.X.
            XXX. XX.. X... X.X. XX.. XX.. X.X. XXX. .X.. ..X. XX.. X... XXX. X.X. X.X. XX.. X.X.
            X.X. X.X. X... X.X. X... X... X.X. X.X. .X.. X.X. X.X. X... X.X. X.X. X.X. X... XX..
            X.X. XX.. .XX. XX.. XXX. X... .XX. X.X. XXX. .X.. X.X. XXX. X.X. X.X. .X.. X... .XX.

            XX.. .XX. XXX. X.X. X.X. X.X. X.X. X.X. XXX. XXX. .X.. XX.. XX.. X.X. XXX. .XX. XXX.
            X.X. X... .X.. X.X. X.X. X.X. X.X. X.X. ..X. X.X. XX.. ..X. ..X. X.X. X... X... ..X.
            XX.. .X.. .X.. X.X. X.X. XXX. .X.. XXX. .X.. X.X. .X.. .X.. .X.. XXX. XX.. XXX. ..X.
            X.X. ..X. .X.. X.X. .X.. XXX. X.X. .X.. X... X.X. .X.. X... ..X. ..X. ..X. X.X. .X..
            X.X. XX.. .X.. XXX. .X.. X.X. X.X. .X.. XXX. XXX. XXX. XXX. XX.. ..X. XX.. XXX. .X..

            XXX. XXX. .... .... XX.. .X.. .... .... .... .X.. ..X. X... .... ..X. .... X.X. X.X.
            X.X. X.X. .... .... ..X. .X.. .... .... .X.. .X.. .X.. .X.. .X.. ..X. XXX. X.X. XXX.
            XXX. XXX. .... .... .X.. .X.. .... XXX. XXX. .... .X.. .X.. .... .X.. .... .... X.X.
            X.X. ..X. .... .... .... .... .X.. .... .X.. .... .X.. .X.. .X.. X... XXX. .... XXX.
            XXX. XX.. .... .X.. .X.. .X.. X... .... .... .... ..X. X... .... X... .... .... X.X.
            """);

    public static final TextFont USUAL = new TextFont(Map.of());

    public TextFont {
        redrawn = Map.copyOf(redrawn);
    }

    /** One of the font's characters for each of the line's: small letters as capitals, and a space for any it lacks. */
    public static String spell(String line) {
        return capitals(line).map(one -> CHARACTERS.contains(one) ? one : " ").collect(Collectors.joining());
    }

    /** The characters of a text that will show as spaces although they are none, each once. */
    public static List<String> lacking(String text) {
        return capitals(text)
                .filter(one -> !CHARACTERS.contains(one) && !one.isBlank())
                .distinct()
                .toList();
    }

    public Picture glyph(char character) {
        return redrawn.getOrDefault(character, GLYPHS.get(CHARACTERS.indexOf(character)));
    }

    public TextFont with(char character, Picture glyph) {
        Map<Character, Picture> changed = new HashMap<>(redrawn);
        changed.put(character, glyph);
        changed.remove(character, USUAL.glyph(character));
        return new TextFont(changed);
    }

    /** The line has only the font's characters. */
    public Picture write(String line) {
        return new Picture(IntStream.range(0, HEIGHT)
                .mapToObj(row -> line.chars()
                        .mapToObj(character -> glyph((char) character).rows().get(row))
                        .collect(Collectors.joining()))
                .toList());
    }

    private static Stream<String> capitals(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .toUpperCase(Locale.ROOT)
                .codePoints()
                .mapToObj(Character::toString);
    }
}
