package dev.woodgrain.ide.code;

import dev.woodgrain.codegen.Build;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.document.Problem;
import dev.woodgrain.ide.files.Game;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;

/** Makes a listing the editor of the document, whenever that is a Basic program. */
final class ProgramEditor {
    private final Document document;
    private final Listing listing;
    private String lineEnd = "\n";

    ProgramEditor(Document document, Listing listing) {
        this.document = document;
        this.listing = listing;
        document.onOpen(this::load);
        listing.area().multiPlainChanges().subscribe(changes -> store());
        listing.area().addEventFilter(KeyEvent.KEY_PRESSED, this::keepIndent);
    }

    void underlineFaults(Game.Basic built, Build build) {
        listing.underline(build.diagnostics().stream()
                .flatMap(fault -> fault.span().stream()
                        .filter(span -> span.file().equals(built.file().toString()))
                        .map(span -> new Listing.Underline(
                                span,
                                fault.isError() ? "code-error" : "code-warning",
                                Problem.of(fault).message())))
                .toList());
    }

    private void load() {
        listing.area().setEditable(false);
        listing.underline(List.of());
        if (document.game().getValue() instanceof Game.Basic basic) {
            lineEnd = basic.text().contains("\r\n") ? "\r\n" : "\n";
            listing.setText(basic.text().replaceAll("\r\n?", "\n"));
            listing.area().setEditable(true);
        }
        listing.area().moveTo(0);
        listing.scrollTo(1);
    }

    private void store() {
        if (listing.area().isEditable() && document.game().getValue() instanceof Game.Basic basic) {
            document.rewrite(new Game.Basic(listing.area().getText().replace("\n", lineEnd), basic.file()));
        }
    }

    /** In batari Basic a word in the first column is a label, so a new line is indented as the last, or a little. */
    private void keepIndent(KeyEvent event) {
        CodeArea area = listing.area();
        if (event.getCode() == KeyCode.ENTER && area.isEditable()) {
            String before = area.getText(area.getCurrentParagraph()).substring(0, area.getCaretColumn());
            String indent =
                    before.substring(0, before.length() - before.stripLeading().length());
            boolean belowLabel =
                    indent.isEmpty() && area.getCaretColumn() == area.getParagraphLength(area.getCurrentParagraph());
            area.replaceSelection("\n" + (belowLabel && !before.isEmpty() ? " " : indent));
            area.requestFollowCaret();
            event.consume();
        }
    }
}
