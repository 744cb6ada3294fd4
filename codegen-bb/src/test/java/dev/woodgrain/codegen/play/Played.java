package dev.woodgrain.codegen.play;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.BlockType;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Which blocks the tests of this run have played, and on what. */
public final class Played {
    private static final Set<String> SEEN = ConcurrentHashMap.newKeySet();

    private Played() {}

    static void note(Project project) {
        Rig rig = Rig.of(project.options());
        project.stacks().stream()
                .flatMap(stack -> Catalogue.built(stack).stream())
                .forEach(top -> top.forEach(block -> SEEN.add(block.type() + " on " + rig)));
    }

    public static boolean includes(BlockType type, Rig rig) {
        return SEEN.contains(type.id() + " on " + rig);
    }
}
