package dev.woodgrain.ide.form;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Changes to the lists of a project, which are themselves never changed. */
public final class Lists {
    private Lists() {}

    /** A copy of a list with a change made to it. */
    public static <T> List<T> edited(List<T> list, Consumer<List<T>> change) {
        List<T> copy = new ArrayList<>(list);
        change.accept(copy);
        return copy;
    }

    public static <T> List<T> withItem(List<T> list, int index, T item) {
        return edited(list, all -> all.set(index, item));
    }
}
