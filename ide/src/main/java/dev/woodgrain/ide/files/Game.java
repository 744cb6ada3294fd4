package dev.woodgrain.ide.files;

import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.source.SourceFiles;
import dev.woodgrain.codegen.source.SourceText;
import java.nio.file.Path;

/** What a ROM is built from: blocks, or batari Basic that somebody wrote. */
public sealed interface Game {
    Build build();

    /** A {@code .woodgrain} project. */
    record Blocks(Project project) implements Game {
        @Override
        public Build build() {
            return Builder.build(project);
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
