package dev.woodgrain.ide.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.codegen.Budget;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.Diagnostic;
import dev.woodgrain.ide.files.FileFault;
import java.util.Optional;

/** The one object that {@code build --json} prints, however far the build got. */
final class BuildReport {
    private final ArrayNode diagnostics = JsonNodeFactory.instance.arrayNode();
    private Optional<Budget> budget = Optional.empty();

    void add(Build build) {
        budget = build.budget();
        for (Diagnostic diagnostic : build.diagnostics()) {
            ObjectNode entry = entry(diagnostic.isError(), diagnostic.cause() + " " + diagnostic.remedy());
            diagnostic.blockId().ifPresent(id -> entry.put("block", id));
            diagnostic
                    .span()
                    .ifPresent(span -> entry.put("file", span.file())
                            .put("line", span.line())
                            .put("column", span.column()));
        }
    }

    void add(FileFault fault) {
        entry(true, fault.place() + ": " + fault.sentences());
    }

    String json() {
        return JsonNodeFactory.instance
                .objectNode()
                .put("cartridge", budget.map(Budget::cartridge).orElse(null))
                .put("romBytesUsed", budget.map(Budget::romBytesUsed).orElse(null))
                .put("programBytes", budget.map(Budget::programBytes).orElse(null))
                .put("ramBytesUsed", budget.map(Budget::ramBytesUsed).orElse(null))
                .set("diagnostics", diagnostics)
                .toPrettyString();
    }

    private ObjectNode entry(boolean isError, String message) {
        return diagnostics
                .addObject()
                .put("severity", isError ? "error" : "warning")
                .put("message", message.strip());
    }
}
