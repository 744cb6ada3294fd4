package dev.woodgrain.codegen.generator.library;

import dev.woodgrain.codegen.source.SourceText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** The files of this package. */
final class Resources {
    private static final Map<String, SourceText> READ = new ConcurrentHashMap<>();

    private Resources() {}

    static SourceText text(String file) {
        return READ.computeIfAbsent(file, Resources::read);
    }

    private static SourceText read(String file) {
        try (InputStream in = Objects.requireNonNull(Resources.class.getResourceAsStream(file), file)) {
            return SourceText.decode(file, in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
