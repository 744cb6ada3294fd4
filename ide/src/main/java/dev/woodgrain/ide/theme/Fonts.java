package dev.woodgrain.ide.theme;

import java.util.List;
import java.util.Objects;
import javafx.scene.text.Font;

/** The typefaces that come with Woodgrain, so that blocks measure the same on every machine. */
public final class Fonts {
    private static final List<String> FILES = List.of(
            "inter/Inter-Regular.otf",
            "inter/Inter-SemiBold.otf",
            "inter/Inter-Bold.otf",
            "jetbrains_mono/JetBrainsMono-Regular.ttf",
            "jetbrains_mono/JetBrainsMono-Bold.ttf");

    private static final List<Font> LOADED = FILES.stream().map(Fonts::load).toList();

    private Fonts() {}

    public static Font regular(double size) {
        return new Font(LOADED.get(0).getName(), size);
    }

    public static Font semiBold(double size) {
        return new Font(LOADED.get(1).getName(), size);
    }

    public static Font code(double size) {
        return new Font(LOADED.get(3).getName(), size);
    }

    private static Font load(String file) {
        String path = "/com/formdev/flatlaf/fonts/" + file;
        return Font.loadFont(Objects.requireNonNull(Fonts.class.getResourceAsStream(path), path), 0);
    }
}
