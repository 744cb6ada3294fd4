package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.Part;
import dev.woodgrain.blocks.type.Socket;
import dev.woodgrain.blocks.type.TruthSocket;
import java.util.stream.Collectors;

/** A block as one line of text, for messages, comments and screen readers. */
public final class Wording {
    private Wording() {}

    /** With the values plugged into it, in brackets, but without the blocks in its mouths. */
    public static String of(Block block, Project project) {
        return Catalogue.typeOf(block)
                .map(type -> type.parts(block).stream()
                        .map(part -> of(part, block, project))
                        .filter(text -> !text.isEmpty())
                        .collect(Collectors.joining(" ")))
                .orElse("unknown block “" + block.type() + "”");
    }

    private static String of(Part part, Block block, Project project) {
        if (part instanceof Socket socket && socket.plugged(block).isPresent()) {
            return "(" + of(socket.plugged(block).orElseThrow(), project) + ")";
        }
        if (part instanceof TruthSocket socket && !socket.hasSwitch()) {
            return "( )";
        }
        if (part instanceof Field field) {
            return field.shown(block, project);
        }
        if (part instanceof Part.ParameterName name) {
            return name.text(block, project);
        }
        return part instanceof Part.Words words ? words.text() : "";
    }
}
