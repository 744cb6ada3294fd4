package dev.woodgrain.codegen.basic.kernel.standard;

import dev.woodgrain.codegen.basic.kernel.Graphic;
import dev.woodgrain.codegen.basic.kernel.Store;
import dev.woodgrain.codegen.basic.kernel.layout.Table;
import java.util.List;

/** The form in which the standard kernel reads each kind of graphic, and how it is told where to find one. */
final class GraphicTables {
    Table table(Graphic graphic) {
        return new Table(graphic.label(), graphic.rows());
    }

    List<Store> show(Graphic graphic) {
        String player = "player" + graphic.player();
        String label = graphic.label();
        return switch (graphic.kind()) {
            case PLAYER ->
                List.of(
                        new Store(player + "pointerlo", "<" + label),
                        new Store(player + "pointerhi", ">" + label),
                        new Store(
                                player + "height", String.valueOf(graphic.rows().size() - 1)));
            case PLAYER_COLOURS -> pointer(player + "color", label);
            case PLAYFIELD_COLOURS, PLAYFIELD_HEIGHTS -> pointer("pfcolortable", label);
            case LIVES -> pointer("lifepointer", label);
        };
    }

    private static List<Store> pointer(String pointer, String label) {
        return List.of(new Store(pointer, "<" + label), new Store(pointer + "+1", ">" + label));
    }
}
