package dev.woodgrain.codegen.assembler;

import dev.woodgrain.codegen.source.SourceText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;

/** Sources for the assembler's tests. */
final class Sample {
    private Sample() {}

    static String directives() throws IOException {
        return read("directives.asm");
    }

    static String read(String name) throws IOException {
        try (InputStream file = Sample.class.getResourceAsStream(name)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    static Assembled assemble(String source, Map<String, String> files) {
        return Assembler.assemble(
                new SourceText("test.asm", source),
                path -> Optional.ofNullable(files.get(path)).map(text -> text.getBytes(StandardCharsets.UTF_8)));
    }
}
