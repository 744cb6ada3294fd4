package dev.woodgrain.codegen.basic.kernel.dpc;

import dev.woodgrain.codegen.assembler.thumb.ThumbAssembler;
import dev.woodgrain.codegen.basic.kernel.Symbol;
import dev.woodgrain.codegen.basic.kernel.layout.AssemblyResource;
import dev.woodgrain.codegen.basic.kernel.layout.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The Thumb routines that one program needs, as lines of data. */
final class ArmCode {
    /** Where the ARM finds bank 1. */
    private static final int ORIGIN = 0xC00;

    /** A file, and the words that call for it. People's assembly may ask for any job by its number. */
    private record Part(String file, List<String> words) {
        Part(String file, String... words) {
            this(file, List.of(words));
        }
    }

    private static final List<Part> OPTIONAL = List.of(
            new Part(
                    "draw",
                    "C_function",
                    "wg_job_pixel",
                    "wg_job_horizontal_line",
                    "wg_job_vertical_line",
                    "wg_job_read"),
            new Part("collision", "C_function", "wg_job_collision"),
            new Part("clear", "C_function", "wg_job_clear"),
            new Part("scroll", "C_function", "wg_job_scroll"),
            new Part("unpack", "wg_job_unpack"));

    /** Encoding takes longer than all the rest of a small build, and there are few different results. */
    private static final Map<Choice, String> ENCODED = new ConcurrentHashMap<>();

    private record Choice(List<String> files, Map<String, Symbol> symbols) {}

    private ArmCode() {}

    static String of(Words words, Map<String, Symbol> symbols) {
        List<String> files = new ArrayList<>(List.of("entry"));
        OPTIONAL.stream()
                .filter(part -> part.words().stream().anyMatch(words::mentions))
                .forEach(part -> files.add(part.file()));
        if (symbols.containsKey("wg_watched_latch")) {
            files.add("first-hit");
        }
        files.add("frame");
        return ENCODED.computeIfAbsent(new Choice(files, symbols), ArmCode::encode);
    }

    private static String encode(Choice choice) {
        String source = choice.files().stream()
                .map(file -> AssemblyResource.read(ArmCode.class, "arm/" + file + ".s")
                        .text())
                .collect(Collectors.joining("\n"));
        return ThumbAssembler.asData(
                source,
                ORIGIN,
                choice.symbols().values().stream().collect(Collectors.toMap(Symbol::name, Symbol::value)));
    }
}
