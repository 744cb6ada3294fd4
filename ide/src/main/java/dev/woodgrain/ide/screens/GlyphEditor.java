package dev.woodgrain.ide.screens;

import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.ide.easel.PixelEditor;
import dev.woodgrain.ide.easel.Sketches;
import dev.woodgrain.ide.form.Lists;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Medium;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;

/** A font's glyphs in a row, and the pixel editor on the one that is picked. */
final class GlyphEditor extends BorderPane {
    private static final PseudoClass OPEN = PseudoClass.getPseudoClass("open");
    private static final Medium MEDIUM = Medium.of(1, 1);
    private static final double THUMBNAIL_WIDTH = 30;
    private static final double THUMBNAIL_HEIGHT = 22;

    /** A glyph as it is, and as it came. */
    record Glyph(String name, Picture picture, Picture original) {
        Glyph redrawn(Picture changed) {
            return new Glyph(name, changed, original);
        }

        boolean isRedrawn() {
            return !picture.equals(original);
        }
    }

    private final Setting<List<Glyph>> glyphs;
    private final IntegerProperty wanted = new SimpleIntegerProperty();
    private final FlowPane picker = Parts.styled(new FlowPane(), "glyph-picker");

    GlyphEditor(TabPlace place, Setting<List<Glyph>> glyphs) {
        this.glyphs = glyphs;
        Setting<Glyph> open = Setting.of(
                Bindings.createObjectBinding(() -> glyphs.get().get(openPlace()), glyphs.value(), wanted),
                (name, change) -> glyphs.change(
                        name, old -> Lists.withItem(old, openPlace(), change.apply(old.get(openPlace())))));
        String editName = Words.of("glyph.edit.reset");
        UnaryOperator<Glyph> reset = glyph -> glyph.redrawn(glyph.original());
        Button resetOne = Parts.button("glyph.reset", "mdi2r-restore", () -> open.change(editName, reset));
        Button resetAll = Parts.button(
                "glyph.reset-all",
                "mdi2b-backup-restore",
                () -> glyphs.change(editName, all -> all.stream().map(reset).toList()));
        resetOne.disableProperty().bind(open.value().map(glyph -> !glyph.isRedrawn()));
        resetAll.disableProperty().bind(glyphs.value().map(all -> all.stream().noneMatch(Glyph::isRedrawn)));
        setCenter(new PixelEditor(
                place,
                open.part(glyph -> Drawing.of(glyph.picture()), (glyph, drawing) -> glyph.redrawn(drawing.picture())),
                new SimpleObjectProperty<>(MEDIUM)));
        setBottom(Parts.styled(Parts.column(picker, Parts.row(resetOne, resetAll)), "form-strip"));
        setMinSize(0, 0);
        glyphs.value().subscribe(all -> refresh());
        wanted.subscribe(this::refresh);
    }

    private int openPlace() {
        return Math.min(wanted.get(), glyphs.get().size() - 1);
    }

    private void refresh() {
        List<Glyph> all = glyphs.get();
        List<Node> buttons = picker.getChildren();
        buttons.subList(Math.min(all.size(), buttons.size()), buttons.size()).clear();
        while (buttons.size() < all.size()) {
            buttons.add(button(buttons.size()));
        }
        for (int place = 0; place < all.size(); place++) {
            Button button = (Button) buttons.get(place);
            Glyph glyph = all.get(place);
            if (!glyph.equals(button.getUserData())) {
                button.setUserData(glyph);
                button.setText(glyph.name());
                button.setGraphic(Sketches.of(Drawing.of(glyph.picture()), MEDIUM, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT));
            }
            button.pseudoClassStateChanged(OPEN, place == openPlace());
        }
    }

    private Button button(int place) {
        Button button = new Button();
        button.getStyleClass().setAll("asset-card", "glyph");
        button.setId("glyph-" + place);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> wanted.set(place));
        return button;
    }
}
