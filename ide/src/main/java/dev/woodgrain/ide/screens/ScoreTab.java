package dev.woodgrain.ide.screens;

import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.ScoreDigits;
import dev.woodgrain.blocks.project.ScoreDigits.Font;
import dev.woodgrain.blocks.project.ScoreStyle;
import dev.woodgrain.blocks.project.ScoreStyle.Bars;
import dev.woodgrain.blocks.project.ScoreStyle.Colours;
import dev.woodgrain.codegen.generator.screens.ScoreFonts;
import dev.woodgrain.ide.document.Trial;
import dev.woodgrain.ide.easel.Sketches;
import dev.woodgrain.ide.form.ColourButton;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Lists;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Medium;
import dev.woodgrain.ide.screens.GlyphEditor.Glyph;
import dev.woodgrain.ide.tab.Tab;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The look of the score: its fonts, its colours and its bars. */
final class ScoreTab implements Tab {
    private static final double PREVIEW_WIDTH = 288;
    private static final List<Integer> SAMPLES = List.of(12_345, 456_789);
    private static final List<Integer> FIRST_LINE_COLOURS = List.of(0x1E, 0x2C, 0x3A, 0x48, 0x68, 0x88, 0xA8, 0xC8);

    private final BorderPane root = Parts.styled(new BorderPane(), "asset-tab");
    private final Setting<ScoreStyle> style;
    private final Setting<ScoreDigits> digits;
    private final Setting<Colours> colours;
    private final BooleanProperty drawsSecond = new SimpleBooleanProperty();

    ScoreTab(TabPlace place) {
        style = Setting.of(place.document()).part(ScoreStyle::of, (project, changed) -> changed.putInto(project));
        digits = style.part(ScoreStyle::digits, ScoreStyle::withDigits);
        colours = style.part(ScoreStyle::colours, ScoreStyle::withColours);
        Node preview = Parts.column(
                new KernelView(
                        place,
                        List.of(style.value(), drawsSecond),
                        () -> sample(place.document().project()),
                        KernelView.SCORE,
                        PREVIEW_WIDTH),
                StyleCost.note(place, "score", Category.SCORE, ScoreStyle.USUAL::putInto));
        BorderPane side = Parts.styled(new BorderPane(Parts.page(fonts(), colours(), bars())), "style-side");
        side.setTop(Parts.styled(preview, "style-preview"));
        root.setLeft(side);
        root.setCenter(new GlyphEditor(place, glyphs()));
        root.setMinSize(0, 0);
        root.getStylesheets().add(Sections.styleSheet());
    }

    @Override
    public Region node() {
        return root;
    }

    /** Two scores in turn, which between them have every digit. */
    private List<Block> sample(Project project) {
        List<Block> turns = new ArrayList<>();
        for (int score : SAMPLES) {
            turns.add(ScoreBlocks.SET.create(project).withField(ScoreBlocks.POINTS.key(), Integer.toString(score)));
            turns.add(Trial.waiting(project, 120));
        }
        Block forEver = Trial.forEver(project, turns);
        return drawnFont() == digits.get().font()
                ? List.of(forEver)
                : List.of(ScoreBlocks.SET_FONT.create(project), forEver);
    }

    private Node fonts() {
        Setting<Font> font = digits.part(ScoreDigits::font, ScoreDigits::withFont);
        FlowPane gallery = Parts.styled(new FlowPane(), "font-gallery");
        Stream.of(Font.values()).forEach(one -> gallery.getChildren().add(fontButton(one, font)));
        Region second = Fields.choice(
                "score.second",
                digits.part(ScoreDigits::second, ScoreDigits::withSecond),
                () -> Stream.concat(
                                Stream.of(Optional.<Font>empty()),
                                Stream.of(Font.values())
                                        .filter(one -> !one.isSquished())
                                        .map(Optional::of))
                        .toList(),
                choice -> choice.map(one -> Words.naming("score.font", one)).orElse(Words.of("score.second.none")));
        CheckBox extra =
                Fields.tick("score.extra", digits.part(ScoreDigits::extraGlyphs, ScoreDigits::withExtraGlyphs));
        ObservableValue<Boolean> hasSecond =
                digits.value().map(now -> now.second().isPresent());
        second.disableProperty().bind(digits.value().map(now -> now.font().isSquished() || now.extraGlyphs()));
        extra.disableProperty().bind(hasSecond);
        CheckBox aboveText =
                Fields.tick("score.above-text", style.part(ScoreStyle::aboveText, ScoreStyle::withAboveText));
        return Parts.section(
                "score.font",
                gallery,
                Parts.row(
                        second, Parts.shownWhile(hasSecond, Fields.tick("score.draw-second", Setting.of(drawsSecond)))),
                extra,
                Parts.shownWhile(digits.value().map(now -> !now.font().isSquished()), aboveText),
                Parts.row(
                        Fields.segments(
                                "score.places",
                                style.part(ScoreStyle::places, ScoreStyle::withPlaces),
                                List.of(ScoreStyle.FEWEST_PLACES, ScoreStyle.MOST_PLACES),
                                String::valueOf),
                        Fields.number(
                                "score.padding",
                                style.part(ScoreStyle::padding, ScoreStyle::withPadding),
                                0,
                                ScoreStyle.MOST_PADDING)));
    }

    private Node fontButton(Font one, Setting<Font> font) {
        Button button = new Button(Words.naming("score.font", one));
        button.getStyleClass().setAll("asset-card", "glyph");
        button.setId("font-" + one.name().toLowerCase(Locale.ROOT));
        button.setOnAction(event -> font.set(Words.of("edit.setting", Words.of("score.font")), one));
        font.value().subscribe(now -> button.pseudoClassStateChanged(PseudoClass.getPseudoClass("open"), now == one));
        digits.value().map(now -> ScoreFonts.glyphs(now, one)).subscribe(glyphs -> {
            Picture some = Drawing.pictureOf(
                    3 * ScoreDigits.WIDTH,
                    one.height(),
                    pixel -> glyphs.get(1 + pixel.x() / ScoreDigits.WIDTH)
                            .isLit(pixel.x() % ScoreDigits.WIDTH, pixel.y()));
            button.setGraphic(Sketches.of(Drawing.of(some), Medium.of(1, 1), 76, 22));
        });
        return button;
    }

    private Node colours() {
        Setting<OptionalInt> background = colours.part(Colours::background, Colours::withBackground);
        ObservableValue<Boolean> byLine =
                colours.value().map(now -> !now.lines().isEmpty());
        FlowPane lines = Parts.styled(new FlowPane(), "line-colours");
        IntStream.range(0, Colours.LINES).forEach(line -> lines.getChildren().add(lineColour(line)));
        Node varied = Parts.column(
                Parts.shownWhile(
                        byLine.map(is -> !is),
                        Fields.tick("score.shaded", colours.part(Colours::shaded, Colours::withShaded))),
                Fields.tick(
                        "score.by-line",
                        colours.part(
                                now -> !now.lines().isEmpty(),
                                (old, is) -> old.withLines(is ? FIRST_LINE_COLOURS : List.of()))),
                Parts.shownWhile(byLine, lines));
        varied.disableProperty()
                .bind(style.value()
                        .map(now ->
                                !now.bars().equals(Bars.NONE) && !now.colours().varyByLine()));
        return Parts.section(
                "score.colours",
                Parts.row(
                        Fields.colour("score.colour", colours.part(Colours::digits, Colours::withDigits)),
                        Parts.shownWhile(
                                background.value().map(OptionalInt::isPresent),
                                Fields.colour(
                                        "score.background",
                                        background.part(
                                                now -> now.orElse(0), (old, colour) -> OptionalInt.of(colour))))),
                Fields.tick(
                        "score.own-background",
                        background.part(
                                OptionalInt::isPresent, (old, is) -> is ? OptionalInt.of(0) : OptionalInt.empty())),
                varied);
    }

    private Node lineColour(int line) {
        Setting<Integer> colour = colours.part(
                now -> now.lines().isEmpty() ? 0 : now.lines().get(line),
                (old, picked) -> old.withLines(Lists.withItem(old.lines(), line, picked)));
        String name = Words.of("score.line", line + 1);
        ColourButton button =
                new ColourButton(colour.value(), picked -> colour.set(Words.of("edit.setting", name), picked));
        button.setAccessibleText(name);
        return Parts.shownWhile(
                digits.value().map(now -> line < now.font().height()), Parts.identify(button, "score.line." + line));
    }

    private Node bars() {
        Setting<Bars> bars = style.part(ScoreStyle::bars, ScoreStyle::withBars);
        Node both = Parts.row(
                bar("score.left-bar", bars.part(Bars::left, (old, bits) -> new Bars(bits, old.right())), true),
                bar("score.right-bar", bars.part(Bars::right, (old, bits) -> new Bars(old.left(), bits)), false));
        both.disableProperty()
                .bind(style.value()
                        .map(now -> now.colours().varyByLine() && now.bars().equals(Bars.NONE)));
        return Parts.section("score.bars", both, Parts.note(Words.of("score.bars.about")));
    }

    /** Bit 0 is next to the digits. */
    private static Node bar(String key, Setting<Integer> pattern, boolean isLeft) {
        HBox pixels = Parts.styled(new HBox(), "bar-pixels");
        for (int place = 0; place < Byte.SIZE; place++) {
            int mask = 1 << (isLeft ? Byte.SIZE - 1 - place : place);
            ToggleButton pixel = Parts.identify(new ToggleButton(), key + "." + place);
            pixel.setAccessibleText(Words.of("score.bar-pixel", place + 1));
            pattern.value().subscribe(bits -> pixel.setSelected((bits & mask) != 0));
            pixel.setOnAction(event -> pattern.change(Words.of("edit.setting", Words.of(key)), bits -> bits ^ mask));
            pixels.getChildren().add(pixel);
        }
        return Fields.captioned(key, pixels);
    }

    private Setting<List<Glyph>> glyphs() {
        return Setting.of(
                Bindings.createObjectBinding(() -> glyphsOf(digits.get()), digits.value(), drawsSecond),
                (name, change) -> digits.change(name, old -> {
                    List<Picture> all = new ArrayList<>(ScoreFonts.glyphs(old, drawnFont()));
                    List<Glyph> changed = change.apply(glyphsOf(old));
                    IntStream.range(0, changed.size())
                            .forEach(index -> all.set(index, changed.get(index).picture()));
                    return old.withRedrawn(drawnFont(), all.equals(ScoreFonts.original(drawnFont())) ? List.of() : all);
                }));
    }

    private List<Glyph> glyphsOf(ScoreDigits now) {
        List<Picture> drawn = ScoreFonts.glyphs(now, drawnFont());
        List<Picture> original = ScoreFonts.original(drawnFont());
        return IntStream.range(0, now.count())
                .mapToObj(index -> new Glyph(Integer.toString(index), drawn.get(index), original.get(index)))
                .toList();
    }

    private Font drawnFont() {
        return digits.get()
                .second()
                .filter(second -> drawsSecond.get())
                .orElse(digits.get().font());
    }
}
