package dev.woodgrain.ide.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.dialog.Dialogs;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.files.GameFiles;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.overlay.Menus;
import dev.woodgrain.ide.words.Words;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.VBox;

/** Brings numbers from the clipboard and from CSV files. If any cell is bad, the table waits until it is mended. */
record Transfers(Editing<DataTable> editing) {
    private static final int ROWS_TO_MEND = 10;

    /** Into a table that is still all zeros, they come with their own size and columns. */
    void paste(int index) {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        boolean isBlank = index == 0 && editing.get().items().stream().allMatch(DataTable.Item.ZERO::equals);
        take(text, index, isBlank && Spelling.read(text).isEmpty());
    }

    void importFile() {
        editing.place()
                .shared()
                .desk()
                .chooseAndRead(Words.of("data.choose"), Transfers::textOf, FileKind.CSV)
                .ifPresent(text -> take(text, 0, true));
    }

    void exportFile() {
        editing.place()
                .shared()
                .exporter()
                .write(FileKind.CSV, Rows.write(editing.get(), project()).getBytes(UTF_8));
    }

    static String textOf(Path file) throws FileFault {
        String text = new String(GameFiles.readBytes(file), UTF_8);
        if (text.indexOf('\0') >= 0) {
            throw new FileFault(file, Words.of("data.not-text"));
        }
        return text;
    }

    private void take(String text, int index, boolean replacesAll) {
        Function<Rows, DataTable> start = rows -> replacesAll ? rows.emptied(editing.get()) : editing.get();
        Function<String, String> faults = typed -> {
            Rows rows = Rows.read(typed);
            return String.join("\n", rows.faultsAt(start.apply(rows), index));
        };
        if (text.isBlank() || text.length() > Rows.LONGEST_TEXT) {
            dialogs().mention(faults.apply(text));
            return;
        }
        Optional<String> sound = faults.apply(text).isEmpty() ? Optional.of(text) : mend(text, faults);
        sound.map(Rows::read).ifPresent(rows -> {
            editing.set(Words.of("edit.paste"), rows.pastedInto(start.apply(rows), index, project()));
            if (!rows.headings().isEmpty()) {
                dialogs()
                        .mention(Words.of(
                                "data.headings",
                                Ruler.shorten(String.join(" / ", rows.headings()), Menus.LONGEST_NAME)));
            }
        });
    }

    private Optional<String> mend(String text, Function<String, String> faults) {
        TextArea area =
                Parts.identify(new TextArea(String.join("\n", text.lines().toList())), "data.text");
        area.setPrefRowCount(ROWS_TO_MEND);
        Label complaint = Parts.identify(Parts.complaint(area.textProperty().map(faults)), "data.faults");
        VBox content = Parts.column(Dialogs.paragraph(Words.of("data.mend.about")), area, complaint);
        Dialog<ButtonType> dialog = dialogs().dialog(Words.of("data.mend"), content);
        return Dialogs.confirm(
                        dialog,
                        Words.of("data.mend.accept"),
                        complaint.textProperty().isEmpty())
                ? Optional.of(area.getText())
                : Optional.empty();
    }

    private Project project() {
        return editing.project().getValue();
    }

    private Dialogs dialogs() {
        return editing.place().shared().dialogs();
    }
}
