package dev.woodgrain.ide.theme;

import java.util.Objects;

/** Finds a view's style sheet, which lies in the view's own package. */
public final class StyleSheets {
    private StyleSheets() {}

    public static String beside(Class<?> view, String name) {
        return Objects.requireNonNull(view.getResource(name + ".css"), name).toExternalForm();
    }
}
