package dev.woodgrain.ide.easel;

import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.pixel.Brush;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Easel;
import dev.woodgrain.ide.pixel.Layer;
import dev.woodgrain.ide.pixel.Medium;
import dev.woodgrain.ide.pixel.Pixel;
import dev.woodgrain.ide.pixel.Tool;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** What the parts of one pixel editor share: the easel, the tool in hand, and how the drawing is shown. */
final class Kit {
    private static final int FIRST_COLOUR = 0x1C;

    final Easel easel;
    final ObservableValue<Medium> medium;
    final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.PENCIL);
    final BooleanProperty solid = new SimpleBooleanProperty();
    final BooleanProperty mirrorsAcross = new SimpleBooleanProperty();
    final BooleanProperty mirrorsDown = new SimpleBooleanProperty();
    final BooleanProperty showsGrid = new SimpleBooleanProperty(true);
    final ObjectProperty<Integer> colour = new SimpleObjectProperty<>(FIRST_COLOUR);
    /** Picking a colour turns this on. Painting on a strip turns it off, so that drawing spares what was painted. */
    final BooleanProperty drawsInColour = new SimpleBooleanProperty();
    /** Where the pointer is or, after an arrow key, the keyboard's cursor. */
    final ObjectProperty<Optional<Pixel>> cursor = new SimpleObjectProperty<>(Optional.empty());

    final ObjectProperty<Optional<Drawing>> onionSkin = new SimpleObjectProperty<>(Optional.empty());

    private final Setting<Drawing> drawing;
    private final List<Runnable> listeners = new ArrayList<>();

    Kit(Setting<Drawing> drawing, ObservableValue<Medium> medium) {
        this.drawing = drawing;
        this.medium = medium;
        easel = new Easel(drawing.get(), (deed, changed) -> drawing.set(Words.naming("deed", deed), changed));
        List.of(drawing.value(), medium, mirrorsAcross, mirrorsDown, showsGrid, cursor, onionSkin)
                .forEach(part -> part.subscribe((before, now) -> changed()));
        tool.subscribe((before, now) -> {
            if (!now.keepsSelection()) {
                work(Easel::cancel);
            }
        });
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Does something on the easel, and shows what came of it. */
    void work(Consumer<Easel> deed) {
        deed.accept(easel);
        changed();
    }

    void press(Pixel pixel, boolean erases) {
        if (tool.get() != Tool.EYEDROPPER) {
            boolean isColoured =
                    drawsInColour.get() && !easel.drawing().colours().isEmpty();
            OptionalInt ink = isColoured ? OptionalInt.of(colour.get()) : OptionalInt.empty();
            Brush brush = new Brush(tool.get(), solid.get(), mirrorsAcross.get(), mirrorsDown.get(), ink);
            work(on -> on.press(brush, pixel, erases));
        } else if (easel.drawing().holds(pixel)) {
            easel.drawing().colourOf(pixel.y()).ifPresent(this::pick);
        }
    }

    void pressBand(Layer layer, int band) {
        drawsInColour.set(false);
        work(on -> on.pressBand(layer, band, colour.get()));
    }

    void pick(int picked) {
        colour.set(picked);
        drawsInColour.set(true);
    }

    private void changed() {
        easel.show(drawing.get());
        listeners.forEach(Runnable::run);
    }
}
