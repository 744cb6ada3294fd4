package dev.woodgrain.ide.dialog;

import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.words.Words;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** The desktop's own file dialogs. */
public final class SystemChoosers implements Choosers {
    private final Window owner;

    public SystemChoosers(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> toOpen(String title, List<FileKind> kinds, Path folder) {
        return Optional.ofNullable(chooser(title, kinds, folder).showOpenDialog(owner))
                .map(File::toPath);
    }

    @Override
    public Optional<Path> toSave(String title, FileKind kind, Path suggestion) {
        FileChooser chooser = chooser(title, List.of(kind), suggestion.resolveSibling(""));
        chooser.setInitialFileName(suggestion.getFileName().toString());
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    private static FileChooser chooser(String title, List<FileKind> kinds, Path folder) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        if (Files.isDirectory(folder)) {
            chooser.setInitialDirectory(folder.toAbsolutePath().toFile());
        }
        String names = kinds.stream().map(kind -> Words.naming("kind", kind)).collect(Collectors.joining(", "));
        List<String> patterns = kinds.stream()
                .flatMap(kind -> kind.extensions().stream())
                .flatMap(extension -> Stream.of("*" + extension, "*" + extension.toUpperCase(Locale.ROOT)))
                .toList();
        if (!kinds.isEmpty()) {
            chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(names, patterns));
        }
        return chooser;
    }
}
