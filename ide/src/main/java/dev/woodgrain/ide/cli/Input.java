package dev.woodgrain.ide.cli;

import dev.woodgrain.blocks.catalogue.Wording;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.Diagnostic;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.files.GameFiles;
import dev.woodgrain.ide.words.Words;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The FILE that a command was given, read and built. */
record Input(Path file, Game game, Build build) {
    static Input built(Path file) throws FileFault {
        Game game = GameFiles.read(file);
        if (game instanceof Game.Basic basic && basic.text().isBlank()) {
            throw new FileFault(file, Words.of("file.empty"));
        }
        return new Input(file, game, game.build());
    }

    /** The ROM that a file is, or builds to. Diagnostics are printed; if one is an error, there is no ROM. */
    static Optional<byte[]> rom(Path file, PrintWriter errors) throws FileFault {
        if (FileKind.ROM.isKindOf(file)) {
            return Optional.of(GameFiles.readBytes(file));
        }
        Input input = built(file);
        input.printDiagnostics(errors);
        return input.build().rom();
    }

    void printDiagnostics(PrintWriter errors) {
        Map<String, Block> blocks = new HashMap<>();
        Project project = game instanceof Game.Blocks made ? made.project() : Project.EMPTY;
        project.allBlocks().forEach(block -> blocks.put(block.id().value(), block));
        List<String> lines = build.basic().lines().toList();
        for (Diagnostic diagnostic : build.diagnostics()) {
            String place = diagnostic
                    .position()
                    .or(() -> diagnostic.blockId().map(blocks::get).map(block -> placeOf(block, project)))
                    .orElse(file.toString());
            String message = (diagnostic.cause() + " " + diagnostic.remedy()).strip();
            errors.println(oneLine(place + ": " + (diagnostic.isError() ? message : Words.of("cli.warning", message))));
            diagnostic
                    .span()
                    .filter(span -> span.file().equals(file.toString()))
                    .flatMap(span -> Excerpt.of(span, lines))
                    .ifPresent(errors::println);
        }
    }

    /** Names and notes are the user's, and may hold line breaks or codes that a terminal obeys. */
    static String oneLine(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }

    private String placeOf(Block block, Project project) {
        return Words.of("cli.block", file, block.id(), Wording.of(block, project));
    }
}
