package dev.woodgrain.ide.files;

import dev.woodgrain.blocks.catalogue.KeypadBlocks;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.source.SourceFiles;
import dev.woodgrain.codegen.source.SourceText;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Port;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;

/** What a ROM is built from: blocks, or batari Basic that somebody wrote. */
public sealed interface Game {
    Build build();

    /** A {@code .woodgrain} project. */
    record Blocks(Project project) implements Game {
        @Override
        public Build build() {
            return Builder.build(project);
        }

        /** What the options, or else the keypad blocks, want in the ports. */
        public Map<Port, Controller> controllers() {
            Map<Port, Controller> controllers = new EnumMap<>(Port.class);
            project.allBlocks().stream()
                    .filter(KeypadBlocks::readsKeypad)
                    .map(block -> KeypadBlocks.KEYPAD.is(block, KeypadBlocks.Keypad.KEYPAD_1) ? Port.RIGHT : Port.LEFT)
                    .forEach(port -> controllers.put(port, Controller.KEYPAD));
            Map.of(
                            Port.LEFT,
                            project.options().leftPort(),
                            Port.RIGHT,
                            project.options().rightPort())
                    .forEach((port, plug) -> {
                        if (plug != Options.Plug.AUTOMATIC) {
                            controllers.put(port, Controller.valueOf(plug.name()));
                        }
                    });
            return controllers;
        }
    }

    /** The text of a {@code .bas} program, and the file that it goes by, beside which lie those that it includes. */
    record Basic(String text, Path file) implements Game {
        @Override
        public Build build() {
            return Builder.build(new SourceText(file.toString(), text), SourceFiles.beside(file));
        }
    }
}
