package dev.woodgrain.codegen.generator.screens;

import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.ScoreDigits;
import dev.woodgrain.codegen.basic.kernel.layout.ScoreFont;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The drawings of the score's fonts. */
public final class ScoreFonts {
    private static final List<Picture> SQUISHED = Picture.sheet("""
            .XXXXXX. ..XXX... .XXXXX.. .XXXXX.. .XX..XX. .XXXXXX. ..XXXX.. .XXXXXX.
            .XX..XX. ...XX... .....XX. .....XX. .XX..XX. .XX..... .XX..... .....XX.
            .XX..XX. ...XX... ..XXXX.. ...XXX.. .XXXXXX. .XXXXX.. .XXXXX.. ....XX..
            .XX..XX. ...XX... .XX..... .....XX. .....XX. .....XX. .XX..XX. ...XX...
            .XXXXXX. ..XXXX.. .XXXXXX. .XXXXX.. .....XX. .XXXXX.. ..XXXX.. ...XX...

            ..XXXX.. ..XXXX.. ..XXXX.. .XXXXX.. ..XXXXX. .XXXXX.. .XXXXXX. .XXXXXX.
            .XX..XX. .XX..XX. .XX..XX. .XX..XX. .XX..... .XX..XX. .XX..... .XX.....
            ..XXXX.. ..XXXXX. .XXXXXX. .XXXXX.. .XX..... .XX..XX. .XXXX... .XXXX...
            .XX..XX. .....XX. .XX..XX. .XX..XX. .XX..... .XX..XX. .XX..... .XX.....
            ..XXXX.. ..XXXX.. .XX..XX. .XXXXX.. ..XXXXX. .XXXXX.. .XXXXXX. .XX.....
            """);

    private ScoreFonts() {}

    /** All sixteen glyphs, as the user has left them. */
    public static List<Picture> glyphs(ScoreDigits digits, ScoreDigits.Font font) {
        return digits.redrawn().containsKey(font) ? digits.redrawn().get(font) : original(font);
    }

    public static List<Picture> original(ScoreDigits.Font font) {
        if (font.isSquished()) {
            return SQUISHED;
        }
        ScoreFont kernels = font == ScoreDigits.Font.CUSTOM ? ScoreFont.DEFAULT : ScoreFont.valueOf(font.name());
        List<String> letters = ScoreFont.HEX.bytes();
        List<String> bytes = new ArrayList<>(kernels.bytes());
        bytes.addAll(letters.subList(bytes.size(), letters.size()));
        return IntStream.range(0, ScoreDigits.GLYPHS)
                .mapToObj(glyph -> picture(bytes.subList(glyph * ScoreFont.SIZE, (glyph + 1) * ScoreFont.SIZE)))
                .toList();
    }

    /** From binary numbers, the bottom row first. */
    private static Picture picture(List<String> bytes) {
        List<String> rows = new ArrayList<>();
        bytes.forEach(
                bits -> rows.add(0, bits.substring(1).replace('1', Picture.ON).replace('0', Picture.OFF)));
        return new Picture(rows);
    }
}
