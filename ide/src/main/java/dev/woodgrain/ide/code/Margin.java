package dev.woodgrain.ide.code;

import dev.woodgrain.ide.debug.Source;
import dev.woodgrain.ide.document.Highlights;
import dev.woodgrain.ide.document.Inspection;
import dev.woodgrain.ide.words.Words;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Background;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.fxmisc.richtext.model.PlainTextChange;
import org.fxmisc.richtext.model.TwoDimensional;

/** The line numbers of a Basic program, with its breakpoints, its heat, and the line at which it has stopped. */
final class Margin {
    private static final PseudoClass BREAKPOINT = PseudoClass.getPseudoClass("breakpoint");
    private static final PseudoClass IDLE = PseudoClass.getPseudoClass("idle");
    private static final PseudoClass STOPPED = PseudoClass.getPseudoClass("stopped");

    private final Inspection inspection;
    private final CodeArea area;
    private final IntFunction<Node> numbers;

    private Margin(Inspection inspection, CodeArea area) {
        this.inspection = inspection;
        this.area = area;
        numbers = LineNumberFactory.get(area);
    }

    static void install(Inspection inspection, CodeArea area) {
        Margin margin = new Margin(inspection, area);
        area.setParagraphGraphicFactory(margin::beside);
        area.plainTextChanges().subscribe(margin::moveBreakpoints);
    }

    private Node beside(int index) {
        Source line = new Source.OfLine(index + 1);
        Region sign = new Region();
        sign.getStyleClass().add("sign");
        Label heat = new Label();
        heat.getStyleClass().add("heat");
        heat.managedProperty().bind(heat.visibleProperty());
        HBox margin = new HBox(sign, numbers.apply(index), heat);
        margin.setId("margin-" + (index + 1));
        margin.getStyleClass().add("margin");
        margin.setOnMousePressed(event -> {
            if (area.isEditable()) {
                inspection.toggleBreakpoint(line);
                event.consume();
            }
        });
        // Only while it is in the window, or every line that was ever scrolled past would be kept.
        inspection
                .highlights()
                .when(margin.sceneProperty().map(scene -> true).orElse(false))
                .subscribe(now -> {
                    margin.pseudoClassStateChanged(BREAKPOINT, now.breakpoints().containsKey(line));
                    margin.pseudoClassStateChanged(IDLE, !now.breakpoints().getOrDefault(line, true));
                    margin.pseudoClassStateChanged(STOPPED, now.stoppedAt().equals(Optional.of(line)));
                    int cycles = now.heat().getOrDefault(line, 0);
                    heat.setVisible(area.isEditable() && !now.heat().isEmpty());
                    heat.setText(cycles == 0 ? "" : Words.of("breakdown.amount", cycles));
                    heat.setBackground(
                            Background.fill(Color.RED.deriveColor(0, 1, 1, 0.6 * Highlights.warmthOf(cycles))));
                });
        return margin;
    }

    /** A breakpoint stays with its line as others come and go above it. */
    private void moveBreakpoints(PlainTextChange change) {
        int removed = lineEndsIn(change.getRemoved());
        int added = lineEndsIn(change.getInserted());
        if (!area.isEditable() || added == removed) {
            return;
        }
        TwoDimensional.Position start = area.offsetToPosition(change.getPosition(), TwoDimensional.Bias.Forward);
        int firstMoved = start.getMajor() + (start.getMinor() == 0 ? 1 : 2);
        Set<Source> moved = new HashSet<>();
        for (Source place : inspection.breakpoints().get()) {
            if (!(place instanceof Source.OfLine of) || of.line() < firstMoved) {
                moved.add(place);
            } else if (of.line() >= firstMoved + removed) {
                moved.add(new Source.OfLine(of.line() + added - removed));
            }
        }
        inspection.breakpoints().set(Set.copyOf(moved));
    }

    private static int lineEndsIn(String text) {
        return (int) text.chars().filter(c -> c == '\n').count();
    }
}
