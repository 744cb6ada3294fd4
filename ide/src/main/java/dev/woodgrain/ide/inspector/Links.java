package dev.woodgrain.ide.inspector;

import dev.woodgrain.ide.debug.GameMap;
import dev.woodgrain.ide.debug.Source;
import dev.woodgrain.ide.document.Document;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;

/** Names that lead to what they name. */
final class Links {
    private Links() {}

    static Labeled to(Source source, String text, Document document) {
        if (source instanceof Source.OfFeature) {
            return new Label(text);
        }
        Hyperlink link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.setOnAction(event -> document.reveal(source));
        return link;
    }

    /** On one line, however many a block has. */
    static String nameOf(Source source, GameMap map) {
        return map.nameOf(source).replaceAll("\\s+", " ");
    }
}
