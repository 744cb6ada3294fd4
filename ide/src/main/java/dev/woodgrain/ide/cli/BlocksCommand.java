package dev.woodgrain.ide.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.blocks.catalogue.Wording;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.BlockType;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code woodgrain blocks}: lists the catalogue, in the toolbox's order. */
@Command(name = "blocks")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class BlocksCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Option(names = "--json")
    private boolean json;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(asJson().toPrettyString());
            return;
        }
        for (Category category : Category.ofBlocks()) {
            out.println(category.label());
            category.types().forEach(type -> out.printf("  %-32s %s%n", type.id(), label(type)));
        }
    }

    private static ArrayNode asJson() {
        ArrayNode all = JsonNodeFactory.instance.arrayNode();
        for (Category category : Category.ofBlocks()) {
            for (BlockType type : category.types()) {
                all.addObject()
                        .put("type", type.id())
                        .put("category", category.label())
                        .put("label", label(type))
                        .put("help", type.help());
            }
        }
        return all;
    }

    private static String label(BlockType type) {
        return Wording.of(type.create(Project.EMPTY), Project.EMPTY);
    }
}
