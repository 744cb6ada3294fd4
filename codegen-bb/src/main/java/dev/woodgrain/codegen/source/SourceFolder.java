package dev.woodgrain.codegen.source;

import java.util.Optional;

/** Where the files that a program includes are looked for. */
@FunctionalInterface
public interface SourceFolder {
    SourceFolder EMPTY = path -> Optional.empty();

    /** The bytes of the file at a path as the program wrote it, if there is one. */
    Optional<byte[]> read(String path);
}
