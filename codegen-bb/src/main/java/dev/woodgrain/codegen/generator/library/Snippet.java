package dev.woodgrain.codegen.generator.library;

import dev.woodgrain.codegen.basic.syntax.BasicProgram;
import dev.woodgrain.codegen.basic.syntax.parser.BasicParser;
import dev.woodgrain.codegen.basic.syntax.parser.ParsedProgram;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * One use of a {@code .bas} resource, with a meaning for each name that the file leaves open.
 *
 * <p>In the file, {@code dim _Name = temporary} makes a byte of its own, {@code return} ends the snippet, and
 * {@code gosub _Name} stands for steps that are given here. A name without an underscore is the kernel's. The file need
 * not keep to what stock batari Basic gets right.
 */
public final class Snippet {
    private static final Map<String, BasicProgram> PARSED = new ConcurrentHashMap<>();

    private final String file;
    private final String subject;
    private final Map<String, Value> values = new HashMap<>();
    private final Map<String, Truth> truths = new HashMap<>();
    private final Map<String, Supplier<List<Step>>> parts = new HashMap<>();

    private Snippet(String file, String subject) {
        this.file = file;
        this.subject = subject;
    }

    /** The file's labels get the subject in front of them, to tell one use from another. */
    public static Snippet of(String file, String subject) {
        return new Snippet(file + ".bas", subject);
    }

    public Snippet with(String name, Value value) {
        if (value instanceof Cell cell && cell.type() == Cell.Type.FLAG) {
            return with(name, Truths.isSet(cell));
        }
        values.put("_" + name, value);
        return this;
    }

    public Snippet with(String name, Truth truth) {
        truths.put("_" + name, truth);
        return this;
    }

    public Snippet withPart(String name, Supplier<List<Step>> steps) {
        parts.put("_" + name, steps);
        return this;
    }

    public List<Step> steps() {
        return new SnippetReader(subject, values, truths, parts).read(PARSED.computeIfAbsent(file, Snippet::parse));
    }

    private static BasicProgram parse(String file) {
        ParsedProgram parsed = BasicParser.parse(Resources.text(file));
        if (parsed.faults().stream().anyMatch(fault -> fault.isError())) {
            throw new IllegalStateException(parsed.faults().toString());
        }
        return parsed.program();
    }
}
