package dev.woodgrain.ide.vox;

import dev.woodgrain.blocks.project.VoxSettings;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.emulator.vox.Eeprom;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.dialog.Answer;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.files.VoxMemoryFile;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.words.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** Shows what games have saved, erases it, trades it with Stella, and sets where the open game's slots lie. */
public final class MemoryDialog {
    private static final Duration REFRESH = Duration.millis(400);

    /** Stands for the open game's slots among the parts of the memory, which otherwise go by their addresses. */
    private static final int OWN_SLOTS = -1;

    /** Something that can go wrong with a file. */
    @FunctionalInterface
    private interface Change {
        void make() throws FileFault;
    }

    private final TabPlace.Shared shared;
    private final VoxMemoryFile memory;
    private final Setting<VoxSettings> settings;
    private final ObjectProperty<Integer> part = new SimpleObjectProperty<>(OWN_SLOTS);
    private final StringProperty fileTrouble = new SimpleStringProperty("");
    private final StringProperty addressTrouble = new SimpleStringProperty("");
    private final SlotGrid grid = new SlotGrid();
    private byte[] contents = Eeprom.blank();

    private MemoryDialog(TabPlace.Shared shared, VoxMemoryFile memory) {
        this.shared = shared;
        this.memory = memory;
        settings = Setting.of(shared.document()).part(VoxSettings::of, (whole, changed) -> changed.putInto(whole));
    }

    public static void show(TabPlace.Shared shared, VoxMemoryFile memory) {
        MemoryDialog view = new MemoryDialog(shared, memory);
        Dialog<ButtonType> dialog = shared.dialogs().dialog(Words.of("vox.memory"), view.layOut());
        dialog.getDialogPane().getStylesheets().add(SpeechPane.styleSheet());
        dialog.getDialogPane().getButtonTypes().setAll(new ButtonType(Words.of("vox.done"), ButtonData.CANCEL_CLOSE));
        // The game plays on behind the dialog.
        Timeline watching = new Timeline(new KeyFrame(REFRESH, event -> view.refresh()));
        watching.setCycleCount(Animation.INDEFINITE);
        watching.play();
        dialog.setOnHidden(event -> watching.stop());
        dialog.show();
    }

    private Node layOut() {
        part.subscribe(now -> refresh());
        Region address = Fields.text(
                "vox.address",
                settings.part(all -> hex(all.address()), (all, typed) -> moved(all, typed, all.pages())));
        Region pages = Fields.number(
                "vox.pages",
                settings.part(VoxSettings::pages, (all, count) -> moved(all, hex(all.address()), count)),
                1,
                VoxSettings.MOST_PAGES);
        Stream.of(address, pages)
                .forEach(field -> field.setDisable(shared.document().isBasic()));
        HBox top = new HBox(
                Fields.choice("vox.part", Setting.of(part), this::parts, this::nameOf), Parts.spring(), address, pages);
        VBox all = Parts.column(
                Parts.styled(top, "speech-row"),
                grid,
                Parts.tools(
                        Parts.button("vox.erase", "mdi2e-eraser", () -> erase(start(), length(), "vox.erase.ask")),
                        Parts.button(
                                "vox.erase-all",
                                "mdi2d-delete-outline",
                                () -> erase(0, Eeprom.BYTES, "vox.erase-all.ask")),
                        Parts.spring(),
                        Parts.button("vox.import", "mdi2i-import", this::importFile),
                        Parts.button(
                                "vox.export",
                                "mdi2e-export",
                                () -> shared.exporter().write(FileKind.VOX_MEMORY, contents))),
                Parts.note(Words.of("vox.file", memory.path())),
                Parts.complaint(fileTrouble),
                Parts.complaint(addressTrouble));
        Stream.of(fileTrouble, addressTrouble)
                .forEach(trouble ->
                        trouble.subscribe(() -> all.getScene().getWindow().sizeToScene()));
        return Parts.styled(all, "vox-memory");
    }

    private void refresh() {
        try {
            contents = memory.contents();
            fileTrouble.set("");
        } catch (FileFault fault) {
            contents = Eeprom.blank();
            fileTrouble.set(fault.sentences());
        }
        grid.show(Arrays.copyOfRange(contents, start(), start() + length()));
    }

    private int start() {
        return part.get() == OWN_SLOTS ? settings.get().address() : part.get();
    }

    private int length() {
        return part.get() == OWN_SLOTS ? settings.get().slots() : SlotGrid.SLOTS;
    }

    /** The game's own, and every other that has something in it. */
    private List<Integer> parts() {
        IntStream used = IntStream.range(0, Eeprom.BYTES)
                .filter(address -> Byte.toUnsignedInt(contents[address]) != Eeprom.BLANK)
                .filter(address -> address < settings.get().address()
                        || address >= settings.get().address() + settings.get().slots())
                .map(address -> address - address % SlotGrid.SLOTS)
                .distinct();
        return IntStream.concat(IntStream.of(OWN_SLOTS), used).boxed().toList();
    }

    private String nameOf(int address) {
        return address == OWN_SLOTS
                ? Words.of("vox.part.own")
                : Words.of("vox.part.other", hex(address), hex(address + SlotGrid.SLOTS - 1));
    }

    private VoxSettings moved(VoxSettings old, String typed, int pages) {
        // The list of registered addresses is in hex, so 3000 must not be taken for three thousand.
        int address = typed.isBlank()
                ? VoxSettings.USUAL.address()
                : Numerals.parse(typed.strip().replaceFirst("^(?i)(\\$|0x)?", "\\$"))
                        .orElse(-1);
        boolean fits = VoxSettings.canLieAt(address, pages);
        addressTrouble.set(fits ? "" : Words.of("vox.bad-address", typed.strip()));
        return fits ? old.withMemory(address, pages) : old;
    }

    private void erase(int address, int length, String question) {
        if (shared.dialogs().ask(Words.of(question), Words.of("vox.for-good"), Answer.ERASE, Answer.CANCEL)
                == Answer.ERASE) {
            attempt(() -> memory.erase(address, length));
        }
    }

    private void importFile() {
        shared.desk()
                .chooseToOpen(Words.of("vox.import.title"), FileKind.VOX_MEMORY)
                .ifPresent(file -> attempt(() -> {
                    byte[] bytes = VoxMemoryFile.read(file);
                    String question = Words.of("vox.import.ask", file.getFileName());
                    if (shared.dialogs().ask(question, Words.of("vox.for-good"), Answer.REPLACE, Answer.CANCEL)
                            == Answer.REPLACE) {
                        memory.replace(bytes);
                    }
                }));
    }

    /** The game is switched on again, since its console has a copy of the memory. */
    private void attempt(Change change) {
        try {
            change.make();
            shared.actions().run(Action.RESTART);
        } catch (FileFault fault) {
            shared.dialogs().ask(Words.of("vox.unchanged"), fault.getMessage(), Answer.OK);
        }
        refresh();
    }

    private static String hex(int address) {
        return String.format(Locale.ROOT, "$%04X", address);
    }
}
