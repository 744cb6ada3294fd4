package dev.woodgrain.ide.screens;

import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.TextFont;
import dev.woodgrain.blocks.project.TextStyle;
import dev.woodgrain.blocks.project.TextStyle.Cursor;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.screens.GlyphEditor.Glyph;
import dev.woodgrain.ide.tab.Tab;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;

/** What all messages have in common: their font, their background and the scroll cursor. */
final class TextStyleTab implements Tab {
    private static final double PREVIEW_WIDTH = 256;
    private static final List<Integer> BLINKS = List.of(0, 8, 16, 32, 64);

    private final BorderPane root = Parts.styled(new BorderPane(), "asset-tab");

    TextStyleTab(TabPlace place) {
        Setting<TextStyle> style =
                Setting.of(place.document()).part(TextStyle::of, (project, changed) -> changed.putInto(project));
        Node preview = Parts.column(
                new KernelView(
                        place,
                        List.of(style.value()),
                        () -> sample(place.document().project()),
                        KernelView.TEXT,
                        PREVIEW_WIDTH),
                StyleCost.note(place, "text", Category.TEXT, TextStyle.USUAL::putInto));
        BorderPane side = Parts.styled(new BorderPane(settings(style)), "style-side");
        side.setTop(Parts.styled(preview, "style-preview"));
        root.setLeft(side);
        root.setCenter(new GlyphEditor(place, style.part(TextStyleTab::glyphsOf, TextStyleTab::withGlyphs)));
        root.setMinSize(0, 0);
    }

    @Override
    public Region node() {
        return root;
    }

    private static Node settings(Setting<TextStyle> style) {
        Setting<Cursor> cursor = style.part(TextStyle::cursor, TextStyle::withCursor);
        return Parts.page(
                Parts.section(
                        "text.look",
                        Parts.row(
                                Fields.colour(
                                        "text.background",
                                        style.part(TextStyle::background, TextStyle::withBackground)),
                                Fields.number(
                                        "text.widest",
                                        style.part(TextStyle::widest, TextStyle::withWidest),
                                        1,
                                        TextFont.ROW_LENGTH))),
                Parts.section(
                        "text.marks",
                        Fields.tick("text.cursor", cursor.part(Cursor::shown, Cursor::withShown)),
                        Parts.shownWhile(
                                cursor.value().map(Cursor::shown),
                                Fields.segments(
                                        "text.blink",
                                        cursor.part(Cursor::blink, Cursor::withBlink),
                                        BLINKS,
                                        frames -> Words.of("text.blink.frames", frames))),
                        Parts.note(Words.of("text.marks.about"))));
    }

    /** The whole font, in rows as wide as the style lets them be. */
    private static List<Block> sample(Project project) {
        int widest = Math.max(2, TextStyle.of(project).widest());
        String rows = TextFont.CHARACTERS
                .replace(" ", "")
                .substring(0, Math.min(50, 20 * widest))
                .replaceAll("(.{" + widest + "})", "$1\n");
        return Samples.reading(
                TextBlocks.SHOW_TYPED.create(project).withField(TextBlocks.TEXT.key(), rows),
                Message.of("", rows).rows(TextStyle.of(project).widest()).size(),
                project);
    }

    /** The cursor comes last. */
    private static List<Glyph> glyphsOf(TextStyle style) {
        Stream<Glyph> letters = TextFont.CHARACTERS
                .chars()
                .mapToObj(code -> new Glyph(
                        Character.toString(code), style.font().glyph((char) code), TextFont.USUAL.glyph((char) code)));
        Glyph cursor = new Glyph(Words.of("text.cursor.glyph"), style.cursor().picture(), Cursor.USUAL.picture());
        return Stream.concat(letters, Stream.of(cursor)).toList();
    }

    private static TextStyle withGlyphs(TextStyle style, List<Glyph> glyphs) {
        TextFont font = TextFont.USUAL;
        for (int index = 0; index < TextFont.CHARACTERS.length(); index++) {
            font = font.with(
                    TextFont.CHARACTERS.charAt(index), glyphs.get(index).picture());
        }
        return style.withFont(font)
                .withCursor(
                        style.cursor().withPicture(glyphs.get(glyphs.size() - 1).picture()));
    }
}
