package dev.woodgrain.ide.form;

import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;

/** Lets the cards of a row or a column be dragged into another order. The others step aside to make room. */
public final class Reordering {
    /** Says that the card at one place should be at another, both counted from 0. */
    @FunctionalInterface
    public interface Mover {
        void move(int from, int to);
    }

    private static final PseudoClass CARRIED = PseudoClass.getPseudoClass("carried");
    /** In pixels: less is a click with an unsteady hand. */
    private static final double SMALLEST_DRAG = 6;

    private final Orientation direction;
    private final Supplier<List<? extends Node>> cards;
    private final Mover mover;
    private double grabbedAt;
    private boolean carrying;

    public Reordering(Orientation direction, Supplier<List<? extends Node>> cards, Mover mover) {
        this.direction = direction;
        this.cards = cards;
        this.mover = mover;
    }

    /** Makes one of the cards draggable. It must stay in the scene when it is pressed. */
    public void install(Node card) {
        card.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> grabbedAt = pointer(card, event));
        card.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> {
            double by = pointer(card, event) - grabbedAt;
            carrying |= event.isPrimaryButtonDown() && Math.abs(by) > SMALLEST_DRAG;
            if (carrying) {
                carry(card, by);
            }
        });
        card.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> {
            if (carrying) {
                drop(card, placeFor(card, pointer(card, event) - grabbedAt));
            }
        });
    }

    private void carry(Node card, double by) {
        List<? extends Node> all = cards.get();
        int from = all.indexOf(card);
        int to = placeFor(card, by);
        for (int i = 0; i < all.size(); i++) {
            int stepsTo = from < i && i <= to ? i - 1 : to <= i && i < from ? i + 1 : i;
            shift(all.get(i), i == from ? by : start(all.get(stepsTo)) - start(all.get(i)));
        }
        lift(card, true);
    }

    private void drop(Node card, int to) {
        carrying = false;
        lift(card, false);
        cards.get().forEach(each -> shift(each, 0));
        mover.move(cards.get().indexOf(card), to);
    }

    private int placeFor(Node card, double by) {
        List<? extends Node> all = cards.get();
        return IntStream.range(0, all.size())
                .boxed()
                .filter(i -> all.get(i).isVisible())
                .min(Comparator.comparingDouble(i -> Math.abs(start(all.get(i)) - start(card) - by)))
                .orElse(0);
    }

    private static void lift(Node card, boolean lifted) {
        card.pseudoClassStateChanged(CARRIED, lifted);
        card.setViewOrder(lifted ? -1 : 0);
    }

    private double pointer(Node card, MouseEvent event) {
        Point2D point = card.getParent().sceneToLocal(event.getSceneX(), event.getSceneY());
        return direction == Orientation.VERTICAL ? point.getY() : point.getX();
    }

    private double start(Node card) {
        return direction == Orientation.VERTICAL ? card.getLayoutY() : card.getLayoutX();
    }

    private void shift(Node card, double by) {
        (direction == Orientation.VERTICAL ? card.translateYProperty() : card.translateXProperty()).set(by);
    }
}
