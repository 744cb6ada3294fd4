package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.ScoreDigits;
import dev.woodgrain.blocks.project.ScoreStyle;
import dev.woodgrain.blocks.project.TextFont;
import dev.woodgrain.blocks.project.TextStyle;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The Score and Text tabs. */
final class Lettering {
    /** In the order of Woodgrain's fonts. */
    private static final List<String> FONTS = List.of(
            "default",
            ".21stcentury",
            "alarmclock",
            "handwritten",
            "interrupted",
            "retroputer",
            "whimsey",
            "tiny",
            "custom",
            "SQUISH",
            "SQUISH_CUSTOM");

    private static final int SCORE_COLOUR = 0x08;

    private Lettering() {}

    static void readMessages(List<Yaml> cards, Shelf<Message> shelf, Consumer<String> remarks) {
        shelf.addAll(cards, (id, card) -> message(id, card, remarks));
        shelf.addIfEmpty(id -> Message.of("example", "HELLO WORLD!").as(id, "example"));
    }

    static TextStyle textStyle(Yaml file) {
        Yaml options = file.get("configuration");
        TextFont font = TextFont.USUAL;
        List<Yaml> glyphs = file.get("text-font").get("glyphs").list(TextFont.CHARACTERS.length());
        for (int index = 0; index < glyphs.size(); index++) {
            font = font.with(
                    TextFont.CHARACTERS.charAt(index), glyphs.get(index).picture(TextFont.WIDTH, TextFont.HEIGHT));
        }
        TextStyle.Cursor usual = TextStyle.Cursor.USUAL;
        Yaml cursor = file.get("text-font").get("cursor");
        Yaml blink = options.get("textScrollCursorBlinkSpeed");
        return TextStyle.USUAL
                .withFont(font)
                .withBackground(options.get("textBkColor").asByte(0))
                .withWidest(options.get("textMaxDisplayWidth").number(TextFont.ROW_LENGTH, 1, TextFont.ROW_LENGTH))
                .withCursor(new TextStyle.Cursor(
                        options.isOn("enableTextScrollCursor"),
                        blink.isAbsent() || blink.isNumber()
                                ? Integer.highestOneBit(blink.number(usual.blink(), 0, TextStyle.Cursor.SLOWEST_BLINK))
                                : 0,
                        cursor.isAbsent() ? usual.picture() : cursor.picture(TextFont.WIDTH, TextStyle.Cursor.HEIGHT)));
    }

    static ScoreStyle scoreStyle(Yaml file, Options game) {
        Yaml options = file.get("configuration");
        Yaml background = options.get("scoreBkColor");
        return ScoreStyle.USUAL
                .withDigits(digits(file))
                .withAboveText(true)
                .withPlaces(options.get("scoreDigits")
                        .number(ScoreStyle.MOST_PLACES, ScoreStyle.FEWEST_PLACES, ScoreStyle.MOST_PLACES))
                .withPadding(options.get("scorePaddingLines").number(0, 0, ScoreStyle.MOST_PADDING))
                .withColours(new ScoreStyle.Colours(
                        options.get("scoreColor").asByte(SCORE_COLOUR),
                        background.isNumber() ? OptionalInt.of(background.asByte(0)) : OptionalInt.empty(),
                        options.isOn("enableScoreFade"),
                        game.isDpcPlus() ? lineColours(options) : List.of()));
    }

    static void remarkOnLineColours(Yaml options, Consumer<String> remarks) {
        if (differ(options.get("textLineColors"), TextFont.HEIGHT)) {
            remarks.accept("A row of text has one colour, not one for each of its lines.");
        }
    }

    private static List<Integer> lineColours(Yaml options) {
        Yaml colours = options.get("dpcPlusScoreColors");
        return differ(colours, ScoreStyle.Colours.LINES) && !options.isOn("dpcPlusScoreLineColorsOff")
                ? colours.colours(ScoreStyle.Colours.LINES, SCORE_COLOUR)
                : List.of();
    }

    private static boolean differ(Yaml colours, int count) {
        return Set.copyOf(colours.colours(count, SCORE_COLOUR)).size() > 1;
    }

    private static Message message(Id id, Yaml card, Consumer<String> remarks) {
        String name = card.name("message");
        String text = card.get("text").text();
        if (text.length() > Message.LONGEST) {
            remarks.accept("The message “" + name + "” is cut off after " + Message.LONGEST + " characters.");
        }
        Message.Alignment alignment = switch (card.get("justify").word()) {
            case "center" -> Message.Alignment.CENTRE;
            case "right" -> Message.Alignment.RIGHT;
            default -> Message.Alignment.LEFT;
        };
        return new Message(
                id,
                name,
                text.substring(0, Math.min(text.length(), Message.LONGEST)),
                alignment,
                card.isOn("wrapToLine2"),
                card.get("speech").text());
    }

    private static ScoreDigits digits(Yaml file) {
        Yaml options = file.get("configuration");
        ScoreDigits.Font first = font(options.get("scoreFont")).orElse(ScoreDigits.Font.DEFAULT);
        Optional<ScoreDigits.Font> second = font(options.get("secondaryScoreFont"));
        Map<ScoreDigits.Font, List<Picture>> redrawn = new EnumMap<>(ScoreDigits.Font.class);
        boolean extraGlyphs = false;
        for (ScoreDigits.Font font : ScoreDigits.Font.values()) {
            Yaml drawn = drawn(file, font).get("digits");
            int count = drawn.list(ScoreDigits.GLYPHS).size();
            if (count > 0) {
                redrawn.put(
                        font,
                        IntStream.range(0, ScoreDigits.GLYPHS)
                                .mapToObj(glyph -> drawn.at(glyph).picture(ScoreDigits.WIDTH, font.height()))
                                .toList());
            }
            extraGlyphs |= font == first
                    && IntStream.range(ScoreDigits.DECIMAL, count)
                            .anyMatch(glyph -> drawn.at(glyph).text().contains("X"));
        }
        return new ScoreDigits(
                first,
                second,
                options.get("scoreFontExtraGlyphsEnabled").isOn(extraGlyphs) && second.isEmpty(),
                redrawn);
    }

    private static Yaml drawn(Yaml file, ScoreDigits.Font font) {
        return switch (font) {
            case CUSTOM -> file.get("score-font");
            case SQUISH_CUSTOM -> file.get("squish-custom-score-font");
            default -> file.get("score-font-edits").get("fonts").get(nameOf(font));
        };
    }

    private static Optional<ScoreDigits.Font> font(Yaml name) {
        return name.isAbsent()
                ? Optional.empty()
                : Optional.of(Stream.of(ScoreDigits.Font.values())
                        .filter(font -> nameOf(font)
                                .replace(".", "")
                                .equalsIgnoreCase(name.word().replace(".", "")))
                        .findFirst()
                        .orElseThrow(() -> name.fault("should be one of: " + String.join(", ", FONTS))));
    }

    private static String nameOf(ScoreDigits.Font font) {
        return FONTS.get(List.of(ScoreDigits.Font.values()).indexOf(font));
    }
}
