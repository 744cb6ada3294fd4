package dev.woodgrain.ide.sound;

import dev.woodgrain.ide.theme.StyleSheets;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** The colours of the graphs and the piano roll. They are dark in every theme. */
public final class DarkScreen {
    public static final Color SCREEN = Color.rgb(0x1B, 0x16, 0x24);
    public static final Color RAISED = Color.rgb(0x2A, 0x24, 0x37);
    public static final Color FAINT_LINE = Color.rgb(0xFF, 0xFF, 0xFF, 0.07);
    public static final Color LINE = Color.rgb(0xFF, 0xFF, 0xFF, 0.2);
    public static final Color TEXT = Color.rgb(0xC9, 0xC2, 0xD8);
    public static final Color TRACE = Color.rgb(0xFF, 0xE2, 0x7A);

    private DarkScreen() {}

    /** Gives the root of an editor the styles that the two tabs share. */
    public static <P extends Region> P dress(P root) {
        root.getStylesheets().add(StyleSheets.beside(DarkScreen.class, "sound"));
        return root;
    }
}
