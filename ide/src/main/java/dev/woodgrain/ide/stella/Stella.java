package dev.woodgrain.ide.stella;

import dev.woodgrain.blocks.file.AtomicFile;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.ide.dialog.Answer;
import dev.woodgrain.ide.dialog.Prompts;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.preview.Plug;
import dev.woodgrain.ide.words.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;

/** Starts Stella on a ROM. No shell comes between, and nothing that the user named is among the arguments. */
public final class Stella {
    private final Whereabouts whereabouts;
    private final Prompts prompts;
    private final Path folder;
    private final Executor documentThread;

    /** The ROM, and whatever Stella prints, go into the data folder. */
    public Stella(Whereabouts whereabouts, Prompts prompts, Path dataFolder, Executor documentThread) {
        this.whereabouts = whereabouts;
        this.prompts = prompts;
        this.documentThread = documentThread;
        folder = dataFolder.toAbsolutePath().resolve("stella");
    }

    /** Returns as soon as Stella has been started. The build has a ROM. */
    public void play(Game game, Build build, Plug plug) {
        Optional<Path> program = whereabouts.findOrAsk();
        if (program.isEmpty()) {
            return;
        }
        Path rom = folder.resolve("Woodgrain.bin");
        try {
            Files.createDirectories(folder);
            AtomicFile.write(rom, build.rom().orElseThrow());
        } catch (IOException e) {
            prompts.ask(Words.of("stella.failed"), FileFault.writing(rom, e).getMessage(), Answer.OK);
            return;
        }
        List<String> command = new ArrayList<>(List.of(program.get().toString()));
        command.addAll(Arguments.of(game, build, plug));
        command.add(rom.toString());
        start(command);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nobody waits for Stella.
    private void start(List<String> command) {
        Path log = folder.resolve("stella.log");
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start()
                    .onExit()
                    .thenAcceptAsync(
                            ended -> {
                                if (ended.exitValue() != 0) {
                                    prompts.mention(Words.of("stella.stopped", log));
                                }
                            },
                            documentThread);
        } catch (IOException e) {
            prompts.ask(
                    Words.of("stella.failed"),
                    Words.of("stella.failed.text", String.valueOf(e.getMessage())),
                    Answer.OK);
        }
    }
}
