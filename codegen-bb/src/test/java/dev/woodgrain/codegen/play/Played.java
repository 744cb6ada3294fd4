package dev.woodgrain.codegen.play;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Field;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Which blocks the tests of this run have played, on what, and with which choices. */
public final class Played {
    private static final Set<String> SEEN = ConcurrentHashMap.newKeySet();
    private static final Set<String> TEST_CLASSES = ConcurrentHashMap.newKeySet();

    private Played() {}

    static void note(Project project) {
        Rig rig = Rig.of(project.options());
        project.stacks().stream()
                .flatMap(stack -> Catalogue.built(stack).stream())
                .forEach(top -> top.forEach(block -> note(block, rig)));
        StackWalker.getInstance().forEach(frame -> TEST_CLASSES.add(frame.getClassName()));
    }

    public static boolean includes(BlockType type, Rig rig) {
        return SEEN.contains(type.id() + " on " + rig);
    }

    public static boolean includes(BlockType type, Field field, String value) {
        return SEEN.contains(variant(type.id(), field, value));
    }

    public static boolean hasRun(String testClass) {
        return TEST_CLASSES.contains(testClass);
    }

    private static void note(Block block, Rig rig) {
        SEEN.add(block.type() + " on " + rig);
        Joining.slots(block, Field.class).forEach(field -> SEEN.add(variant(block.type(), field, field.stored(block))));
    }

    private static String variant(String type, Field field, String value) {
        return type + " with " + field.key() + " = " + value;
    }
}
