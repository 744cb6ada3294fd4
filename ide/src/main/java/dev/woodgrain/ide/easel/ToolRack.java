package dev.woodgrain.ide.easel;

import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.ide.form.ColourButton;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.paint.Dye;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Tool;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** The tools, the ways of using them, and the colour in hand. */
final class ToolRack extends VBox {
    private static final int MOST_QUICK_COLOURS = 12;
    private static final List<Peg> PEGS = List.of(
            new Peg(Tool.PENCIL, "mdi2p-pencil", KeyCode.B),
            new Peg(Tool.ERASER, "mdi2e-eraser", KeyCode.E),
            new Peg(Tool.LINE, "mdi2v-vector-line", KeyCode.L),
            new Peg(Tool.FILL, "mdi2f-format-color-fill", KeyCode.G),
            new Peg(Tool.RECTANGLE, "mdi2r-rectangle-outline", KeyCode.R),
            new Peg(Tool.ELLIPSE, "mdi2c-circle-outline", KeyCode.O),
            new Peg(Tool.SELECT, "mdi2s-select", KeyCode.M),
            new Peg(Tool.SELECT_ELLIPSE, "mdi2s-selection-ellipse", KeyCode.C),
            new Peg(Tool.LASSO, "mdi2l-lasso", KeyCode.P),
            new Peg(Tool.MOVE, "mdi2c-cursor-move", KeyCode.V),
            new Peg(Tool.EYEDROPPER, "mdi2e-eyedropper-variant", KeyCode.I));

    /** A tool's place on the rack. */
    private record Peg(Tool tool, String icon, KeyCode key) {}

    private final Kit kit;
    private final FlowPane quick = Parts.styled(new FlowPane(), "quick-colours");
    /** The latest first. */
    private List<Integer> quickColours = List.of();

    ToolRack(Kit kit, Setting<Drawing> drawing, Supplier<Stream<Integer>> coloursOfTheGame) {
        this.kit = kit;
        ObservableValue<Boolean> hasColours = drawing.value().map(Board::hasStrips);
        FlowPane tools = Parts.styled(new FlowPane(), "rack-tools");
        for (Peg peg : PEGS) {
            Node button = button(peg);
            tools.getChildren().add(peg.tool() == Tool.EYEDROPPER ? Parts.shownWhile(hasColours, button) : button);
        }
        Node inColour = Parts.toggle("easel.in-colour", "mdi2b-brush", kit.drawsInColour);
        tools.getChildren().add(Parts.shownWhile(hasColours, inColour));
        ColourButton colour = Parts.identify(new ColourButton(kit.colour, kit::pick), "easel.colour");
        colour.setTooltip(new Tooltip(Words.of("easel.colour")));
        getChildren().addAll(tools, Parts.shownWhile(hasColours, colour), Parts.shownWhile(hasColours, quick));
        getStyleClass().add("rack");
        setMinHeight(0);
        Runnable gather = () -> offer(Stream.of(
                        Stream.of(kit.colour.get()).filter(picked -> !quickColours.contains(picked)),
                        quickColours.stream(),
                        drawing.get().colours().stream(),
                        coloursOfTheGame.get())
                .flatMap(colours -> colours));
        kit.colour.subscribe(now -> gather.run());
        drawing.value().subscribe((before, now) -> gather.run());
        hasColours.subscribe(
                has -> kit.tool.set(has || kit.tool.get() != Tool.EYEDROPPER ? kit.tool.get() : Tool.PENCIL));
    }

    /** Takes up the tool that a key stands for, if any. */
    void press(KeyEvent event) {
        PEGS.stream()
                .filter(peg -> peg.key() == event.getCode() && !event.isShortcutDown() && !event.isAltDown())
                .forEach(peg -> kit.tool.set(peg.tool()));
    }

    private Node button(Peg peg) {
        BooleanProperty inHand = new SimpleBooleanProperty();
        String key = "tool." + Words.keyOf(peg.tool());
        ToggleButton button = Parts.toggle(key, peg.icon(), inHand);
        button.setTooltip(
                new Tooltip(Words.of("action.hint", Words.of(key), peg.key().getName())));
        button.setFocusTraversable(false);
        kit.tool.subscribe(now -> inHand.set(now == peg.tool()));
        button.setOnAction(event -> {
            kit.tool.set(peg.tool());
            inHand.set(true);
        });
        return button;
    }

    private void offer(Stream<Integer> colours) {
        List<Integer> offered = colours.distinct().limit(MOST_QUICK_COLOURS).toList();
        if (!offered.equals(quickColours)) {
            quickColours = offered;
            quick.getChildren().setAll(offered.stream().map(this::swatch).toList());
        }
    }

    private Node swatch(int colour) {
        Rectangle swatch = Parts.styled(new Rectangle(18, 18, Dye.ofConsole(colour)), "colour-sample");
        swatch.setAccessibleText(Numerals.hex(colour));
        swatch.setOnMouseClicked(event -> kit.pick(colour));
        return swatch;
    }
}
