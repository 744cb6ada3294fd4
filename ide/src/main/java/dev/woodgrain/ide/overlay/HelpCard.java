package dev.woodgrain.ide.overlay;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.search.Reading;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.words.Words;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** What F1 tells about a block. */
public final class HelpCard {
    private static final double WIDTH = 340;

    private HelpCard() {}

    /** The block's help, which is also its tip. */
    public static String helpFor(Block block) {
        return Catalogue.typeOf(block).map(BlockType::help).orElseGet(() -> Words.of("canvas.unknown.help"));
    }

    public static void show(Overlay overlay, Block block, Project project, Area anchor) {
        VBox card = new VBox();
        card.setId("block-help");
        card.setPrefWidth(WIDTH);
        String shape = Words.naming("canvas.shape", Joining.shapeOf(block));
        add(card, Reading.own(block, project), "card-title");
        add(card, helpFor(block), "card-text");
        Catalogue.categoryOf(block)
                .ifPresent(
                        category -> add(card, Words.of("canvas.help.shape", category.label(), shape), "card-caption"));
        card.setAccessibleText(helpFor(block));
        overlay.showBelow(card, anchor);
    }

    private static void add(VBox card, String text, String style) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.getStyleClass().add(style);
        card.getChildren().add(label);
    }
}
