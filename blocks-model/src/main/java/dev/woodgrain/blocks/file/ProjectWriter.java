package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Variable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.BiConsumer;

/** Turns a project into the bytes of its file: the same bytes for the same project, on any machine. */
public final class ProjectWriter {
    private static final DefaultIndenter INDENTER = new DefaultIndenter(" ", "\n");
    private static final ObjectWriter JSON = new ObjectMapper()
            .writer(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                            .withArrayEmptySeparator(""))
                    .withObjectIndenter(INDENTER)
                    .withArrayIndenter(INDENTER));

    private ProjectWriter() {}

    public static byte[] write(Project project) throws IOException {
        ObjectNode root = JsonNodeFactory.instance
                .objectNode()
                .put("format", ProjectReader.FORMAT)
                .put("formatVersion", ProjectReader.VERSION);
        OptionsFormat.write(project.options(), root.putObject("options"));
        fill(root.putArray("variables"), project.variables(), ProjectWriter::variable);
        fill(root.putArray("assets"), project.assets(), ProjectWriter::asset);
        fill(root.putArray("stacks"), project.stacks(), ProjectWriter::stack);
        return (JSON.writeValueAsString(root) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private static void variable(Variable variable, ObjectNode json) {
        named(variable, Entry.wordFor(variable.kind()), json);
        if (variable.kind() == Variable.Kind.LIST) {
            json.put("length", variable.length());
        }
    }

    private static void asset(Asset asset, ObjectNode json) {
        AssetKind<?> kind = AssetKind.of(asset);
        named(asset, kind.word(), json);
        kind.write(asset, json);
    }

    private static void named(Named named, String kind, ObjectNode json) {
        json.put("id", named.id().value()).put("name", named.name()).put("kind", kind);
    }

    private static void stack(Stack stack, ObjectNode json) {
        fill(json.put("x", stack.x()).put("y", stack.y()).putArray("blocks"), stack.blocks(), ProjectWriter::block);
    }

    private static void block(Block block, ObjectNode json) {
        json.put("id", block.id().value()).put("type", block.type());
        new Unusual(json)
                .text("note", block.marks().note())
                .mark("disabled", block.marks().disabled())
                .mark("collapsed", block.marks().collapsed());
        block.fields().forEach((key, value) -> json.withObjectProperty("fields").put(key, value));
        block.inputs()
                .forEach((key, input) ->
                        block(input, json.withObjectProperty("inputs").putObject(key)));
        block.bodies()
                .forEach((key, body) ->
                        fill(json.withObjectProperty("bodies").putArray(key), body, ProjectWriter::block));
    }

    private static <T> void fill(ArrayNode array, List<T> items, BiConsumer<T, ObjectNode> writer) {
        items.forEach(item -> writer.accept(item, array.addObject()));
    }
}
