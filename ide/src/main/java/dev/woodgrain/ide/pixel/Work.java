package dev.woodgrain.ide.pixel;

import java.util.Optional;
import java.util.function.UnaryOperator;

/** A drawing, and what is selected in it. Each change is to the selection if there is one, and else to the whole. */
record Work(Drawing drawing, Optional<Selection> selection) {
    static Work on(Drawing drawing) {
        return new Work(drawing, Optional.empty());
    }

    static Work on(Selection selection) {
        return new Work(selection.drawing(), Optional.of(selection));
    }

    Work shifted(int right, int down) {
        return changed(part -> part.moved(right, down), whole -> whole.shifted(right, down));
    }

    Work changed(UnaryOperator<Selection> toPart, UnaryOperator<Drawing> toWhole) {
        return selection.map(toPart).map(Work::on).orElseGet(() -> on(toWhole.apply(drawing)));
    }
}
