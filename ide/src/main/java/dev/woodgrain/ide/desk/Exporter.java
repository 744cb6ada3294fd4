package dev.woodgrain.ide.desk;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.woodgrain.codegen.Build;
import dev.woodgrain.ide.dialog.Answer;
import dev.woodgrain.ide.dialog.Prompts;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.document.Problem;
import dev.woodgrain.ide.files.DpcDriver;
import dev.woodgrain.ide.files.Exports;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.settings.Settings;
import dev.woodgrain.ide.words.Words;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Writes the game out for other people's tools. */
public final class Exporter {
    private static final String DRIVER = "dpc-driver";

    private final Document document;
    private final Desk desk;
    private final Prompts prompts;
    private final Settings settings;

    public Exporter(Document document, Desk desk, Prompts prompts, Settings settings) {
        this.settings = settings;
        this.document = document;
        this.desk = desk;
        this.prompts = prompts;
    }

    public void exportRom() {
        build().ifPresent(build -> {
            Optional<Path> driver = settings.text(DRIVER).map(Path::of).filter(file -> DpcDriver.isNeededBy(build));
            try {
                write(
                        FileKind.ROM,
                        driver.isPresent()
                                ? DpcDriver.read(driver.get()).fittedTo(build)
                                : build.rom().orElseThrow());
            } catch (FileFault fault) {
                prompts.ask(Words.of("export.bad-driver"), fault.getMessage(), Answer.OK);
            }
        });
    }

    /** Remembers the driver that DPC+ games are exported with from now on. */
    public void chooseDriver() {
        desk.chooseToOpen(Words.of("export.choose-driver"), FileKind.DRIVER).ifPresent(file -> {
            try {
                DpcDriver.read(file);
                settings.put(DRIVER, file.toAbsolutePath().toString());
                prompts.mention(Words.of("export.driver-chosen"));
            } catch (FileFault fault) {
                prompts.ask(Words.of("export.bad-driver"), fault.getMessage(), Answer.OK);
            }
        });
    }

    public void exportBasic() {
        build().ifPresent(build -> write(FileKind.BASIC, build.basic().getBytes(UTF_8)));
    }

    public void exportAssembly() {
        build().flatMap(Build::assembly).ifPresent(text -> write(FileKind.ASSEMBLY, text.getBytes(UTF_8)));
    }

    /** Asks where the bytes should go, until they are written or the user gives up. */
    public void write(FileKind kind, byte[] bytes) {
        desk.chooseToSave(Words.of("export.title", Words.naming("kind", kind)), kind)
                .ifPresent(file -> write(kind, bytes, file));
    }

    private void write(FileKind kind, byte[] bytes, Path file) {
        try {
            if (Exports.isHandWritten(file)) {
                if (!desk.mayReplace(file, Words.of("export.hand-written"))) {
                    return;
                }
                Exports.keepCopyOf(file);
            }
            Exports.write(Map.of(file, bytes));
            prompts.mention(Words.of("export.done", file));
        } catch (FileFault fault) {
            String headline = Words.of("desk.cannot-save", file.getFileName());
            if (prompts.ask(headline, fault.sentences(), Answer.SAVE_ELSEWHERE, Answer.CANCEL) != Answer.CANCEL) {
                write(kind, bytes);
            }
        }
    }

    /** Empty, once the user has been told why, if the game has errors. */
    public Optional<Build> build() {
        // Built afresh, since the builder's thread may be an edit behind.
        Build build = document.game().getValue().build();
        Optional<Problem> error = Problem.firstErrorOf(build);
        if (error.isPresent()) {
            error.get().block().ifPresent(document::reveal);
            prompts.ask(Words.of("export.not-built"), error.get().message(), Answer.OK);
            return Optional.empty();
        }
        return Optional.of(build);
    }
}
