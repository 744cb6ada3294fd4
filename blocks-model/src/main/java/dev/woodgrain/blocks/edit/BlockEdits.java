package dev.woodgrain.blocks.edit;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.type.Arms;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Slot;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Changes to blocks that stay where they are. */
public final class BlockEdits {
    private BlockEdits() {}

    public static Project setField(Project project, Id id, String key, String value) {
        return BlockTree.change(
                project,
                id,
                block -> Catalogue.typeOf(block)
                        .map(type -> type.edited(block, key, value))
                        .orElseGet(() -> block.withField(key, value)));
    }

    public static Project setNote(Project project, Id id, String note) {
        return mark(project, Set.of(id), marks -> new Block.Marks(note, marks.disabled(), marks.collapsed()));
    }

    public static Project setDisabled(Project project, Collection<Id> ids, boolean disabled) {
        return mark(project, ids, marks -> new Block.Marks(marks.note(), disabled, marks.collapsed()));
    }

    public static Project setCollapsed(Project project, Collection<Id> ids, boolean collapsed) {
        return mark(project, ids, marks -> new Block.Marks(marks.note(), marks.disabled(), collapsed));
    }

    public static Project addArm(Project project, Id id, Arms arms) {
        Project named = defined(project, id)
                .filter(subroutine -> subroutine.parameters().size() < arms.most())
                .map(subroutine -> Signatures.addParameter(project, subroutine))
                .orElse(project);
        return BlockTree.change(
                named, id, block -> arms.withCount(block, Math.min(arms.most(), arms.count(block) + 1)));
    }

    /** Removes an arm, counted from 1, with what it holds. The later arms move up. */
    public static Project removeArm(Project project, Id id, Arms arms, int number) {
        Project unused = defined(project, id)
                .map(subroutine -> Signatures.forgetParameter(project, subroutine, number))
                .orElse(project);
        return BlockTree.change(unused, id, block -> withoutArm(block, arms, number));
    }

    /** Moves the stack that a block heads. */
    public static Project moveStack(Project project, Id top, int right, int down) {
        return project.withStacks(project.stacks().stream()
                .map(stack -> stack.top().id().equals(top)
                        ? new Stack(stack.x() + right, stack.y() + down, stack.blocks())
                        : stack)
                .toList());
    }

    /** Puts each stack in the place of the one that its key heads. */
    public static Project replaceStacks(Project project, Map<Id, Stack> byTop) {
        return project.withStacks(project.stacks().stream()
                .map(stack -> byTop.getOrDefault(stack.top().id(), stack))
                .toList());
    }

    private static Project mark(Project project, Collection<Id> ids, UnaryOperator<Block.Marks> change) {
        Set<Id> wanted = Set.copyOf(ids);
        return BlockTree.changeEach(
                project, block -> wanted.contains(block.id()) ? block.withMarks(change.apply(block.marks())) : block);
    }

    /** The arms of a block that defines a subroutine are its parameters. */
    private static Optional<Subroutine> defined(Project project, Id id) {
        return project.subroutines().stream()
                .filter(subroutine -> subroutine.id().equals(id))
                .findFirst();
    }

    static Block withoutArm(Block block, Arms arms, int number) {
        BlockType type = Catalogue.typeOf(block).orElseThrow();
        Map<String, String> fields = new TreeMap<>(block.fields());
        Map<String, Block> inputs = new TreeMap<>(block.inputs());
        Map<String, List<Block>> bodies = new TreeMap<>(block.bodies());
        int count = arms.count(block);
        for (int arm = number; arm <= count; arm++) {
            List<Slot> slots = type.slotsOfArm(arms, arm);
            List<Slot> later = type.slotsOfArm(arms, arm + 1);
            for (int i = 0; i < slots.size(); i++) {
                for (Map<String, ?> contents : List.of(fields, inputs, bodies)) {
                    moveEntry(contents, later.get(i).key(), slots.get(i).key());
                }
            }
        }
        return arms.withCount(new Block(block.id(), block.type(), fields, inputs, bodies, block.marks()), count - 1);
    }

    private static <V> void moveEntry(Map<String, V> map, String from, String to) {
        map.remove(to);
        Optional.ofNullable(map.remove(from)).ifPresent(value -> map.put(to, value));
    }
}
