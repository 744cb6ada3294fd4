package dev.woodgrain.ide.theme;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.woodgrain.ide.words.Words;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.Scene;

/**
 * The colours of the whole window. Each theme's style sheet sets AtlantaFX's {@code -color-*} names, which all other
 * style sheets use in place of colours of their own.
 */
public enum Theme {
    LIGHT,
    DARK,
    HIGH_CONTRAST;

    private static final double TEXT_SIZE = 13;

    public boolean isDark() {
        return this != LIGHT;
    }

    public void applyTo(Scene scene) {
        Fonts.regular(TEXT_SIZE); // Style sheets can name only fonts that have been loaded.
        Application.setUserAgentStylesheet((isDark() ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        scene.getStylesheets()
                .setAll(
                        sheet(styleClass()),
                        sheet("woodgrain"),
                        sheet("forms"),
                        sheet("easel"),
                        sheet("preview"),
                        sheet("inspector"),
                        sheet("lesson"),
                        sheet("code"));
        scene.getRoot()
                .getStyleClass()
                .removeAll(Stream.of(values()).map(Theme::styleClass).toList());
        scene.getRoot().getStyleClass().add(styleClass());
    }

    /** The scene's root has this class, and the theme's style sheet this name. */
    private String styleClass() {
        return Words.keyOf(this);
    }

    private static String sheet(String name) {
        return StyleSheets.beside(Theme.class, name);
    }
}
