package dev.woodgrain.ide.sound;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.edit.Clipping;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.file.ProjectWriter;
import dev.woodgrain.blocks.file.SoundBankReader;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.document.SideBuilder;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.play.Recital;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.words.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;

/** Takes sounds and songs out of a game as files, and into one. */
public final class SoundFiles {
    private static final int LONGEST_WAVE_MINUTES = 10;

    /** Reads a file whole. */
    @FunctionalInterface
    public interface Reader<T> {
        T read(Path file, InputStream in) throws IOException;
    }

    private final TabPlace place;
    private final SideBuilder builder;

    public SoundFiles(TabPlace place) {
        this.place = place;
        builder = new SideBuilder(place.document());
    }

    /** The console plays it as fast as it can, on a thread of its own. */
    public void exportWave(Recital recital) {
        if (recital.frames() > LONGEST_WAVE_MINUTES * 60 * recital.framesASecond()) {
            place.shared().dialogs().mention(Words.of("sound.wave.too-long", LONGEST_WAVE_MINUTES));
            return;
        }
        place.shared().dialogs().mention(Words.of("sound.wave.recording"));
        Listening.withRom(recital, builder, place, rom -> {
            Thread recorder = new Thread(
                    () -> {
                        byte[] wave = recital.wave(rom);
                        Platform.runLater(() -> place.shared().exporter().write(FileKind.WAVE, wave));
                    },
                    "recorder");
            recorder.setDaemon(true);
            recorder.start();
        });
    }

    /** As a project that holds nothing else, but for a song's instruments. */
    public void export(List<? extends Asset> assets) {
        try {
            place.shared()
                    .exporter()
                    .write(
                            FileKind.SOUNDS,
                            ProjectWriter.write(only(assets, place.document().project())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Adds the sounds or the songs of an exported file, of another game, or of a sound bank. */
    public void importAll(Class<? extends Asset> kind) {
        FileKind[] kinds = kind == Sound.class
                ? new FileKind[] {FileKind.SOUNDS, FileKind.PROJECT, FileKind.SOUND_BANK}
                : new FileKind[] {FileKind.SOUNDS, FileKind.PROJECT};
        open(SoundFiles::projectIn, kinds).ifPresent(source -> add(only(source.assets(kind), source), kind));
    }

    /** Adds what the game does not have already, and opens the last of a kind. */
    public void add(Project source, Class<? extends Asset> kind) {
        Document document = place.document();
        int before = document.project().assets(kind).size();
        document.apply(new Edit(
                Words.of("edit.import-sounds"),
                project -> new Clipping(source, 0).into(project).project()));
        List<? extends Asset> after = document.project().assets(kind);
        place.shared().dialogs().mention(Words.of("sound.imported", after.size() - before));
        if (after.size() > before) {
            document.revealAsset(after.get(after.size() - 1));
        }
    }

    /** Empty if the user picks no file, or has been told what is wrong with it. */
    public <T> Optional<T> open(Reader<T> reader, FileKind... kinds) {
        return place.shared()
                .desk()
                .chooseAndRead(
                        Words.of("sound.import.title"),
                        file -> {
                            try (InputStream in = Files.newInputStream(file)) {
                                return reader.read(file, in);
                            } catch (IOException e) {
                                throw FileFault.reading(file, e);
                            }
                        },
                        kinds);
    }

    private static Project projectIn(Path file, InputStream in) throws IOException {
        return FileKind.SOUND_BANK.isKindOf(file)
                ? Project.EMPTY.withAssets(List.copyOf(SoundBankReader.read(in)))
                : ProjectFiles.read(in);
    }

    private static Project only(List<? extends Asset> assets, Project project) {
        Set<Id> wanted = assets.stream()
                .flatMap(asset -> Stream.concat(Stream.of(asset.id()), asset.uses().stream()))
                .collect(Collectors.toSet());
        return Project.EMPTY.withAssets(project.assets().stream()
                .filter(asset -> wanted.contains(asset.id()))
                .toList());
    }
}
