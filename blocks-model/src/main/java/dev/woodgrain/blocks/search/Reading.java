package dev.woodgrain.blocks.search;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.Part;
import dev.woodgrain.blocks.type.Slot;
import dev.woodgrain.blocks.type.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A block as it is read aloud: its words, with the values of its fields among them. */
public final class Reading {
    private static final String GAP = "…";

    private Reading() {}

    /** The block's own words, with a gap for each block that is plugged in. */
    public static String own(Block block, Project project) {
        return read(block, project, plugged -> GAP, false);
    }

    /** Its words up to its first mouth, with those of the values that are plugged in. */
    public static String heading(Block block, Project project) {
        return read(block, project, plugged -> heading(plugged, project), true);
    }

    /** The blocks in the slots that a block shows, in the order in which it shows them. */
    public static List<Block> children(Block block) {
        List<Block> children = new ArrayList<>();
        for (Slot slot : Catalogue.typeOf(block).map(type -> type.slots(block)).orElse(List.of())) {
            if (slot instanceof Socket socket) {
                socket.plugged(block).ifPresent(children::add);
            } else if (slot instanceof Body body) {
                children.addAll(body.in(block));
            }
        }
        return children;
    }

    private static String read(Block block, Project project, Function<Block, String> plugged, boolean stopAtMouth) {
        List<Part> parts =
                Catalogue.typeOf(block).map(type -> type.parts(block)).orElse(List.of(new Part.Words(block.type())));
        List<String> words = new ArrayList<>();
        for (Part part : parts) {
            if (part instanceof Body && stopAtMouth) {
                break;
            } else if (part instanceof Part.Words fixed) {
                words.add(fixed.text());
            } else if (part instanceof Part.ParameterName name) {
                words.add(name.text(block, project));
            } else if (part instanceof Socket socket && socket.plugged(block).isPresent()) {
                words.add(plugged.apply(socket.plugged(block).orElseThrow()));
            } else if (part instanceof Field field) {
                String shown = field.shown(block, project);
                words.add(shown.isEmpty() ? GAP : shown);
            }
        }
        return String.join(" ", words);
    }
}
