package dev.woodgrain.ide.paint;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.ide.theme.Theme;
import java.util.HashMap;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.paint.Color;

/** What all the painters of one editor share: its fonts, its theme and the dyes mixed for that theme. */
public final class Studio {
    private record Recipe(String type, boolean dimmed, Theme theme) {}

    private final Typefaces typefaces = new Typefaces();
    private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.LIGHT);
    private final Map<Recipe, Dye> dyes = new HashMap<>();

    public Typefaces typefaces() {
        return typefaces;
    }

    public ObjectProperty<Theme> theme() {
        return theme;
    }

    /** The colour of the cursor and the selection, which no category has. */
    public Color marker() {
        return theme.get().isDark() ? Color.WHITE : Color.rgb(0x14, 0x1E, 0x46);
    }

    Dye dye(Block block, boolean dimmed) {
        return dyes.computeIfAbsent(new Recipe(block.type(), dimmed, theme.get()), recipe -> {
            Dye dye = Dye.of(Catalogue.categoryOf(block), recipe.theme());
            return dimmed ? dye.dimmed(recipe.theme()) : dye;
        });
    }
}
