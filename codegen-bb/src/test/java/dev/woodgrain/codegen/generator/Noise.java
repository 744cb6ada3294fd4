package dev.woodgrain.codegen.generator;

import static dev.woodgrain.codegen.play.Blocks.giveBack;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.parameter;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.edit.Signatures;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberField;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Range;
import dev.woodgrain.blocks.type.Reference;
import dev.woodgrain.blocks.type.Shape;
import dev.woodgrain.blocks.type.Slot;
import dev.woodgrain.blocks.type.Socket;
import dev.woodgrain.blocks.type.TruthSocket;
import dev.woodgrain.codegen.play.Blocks;
import dev.woodgrain.codegen.play.Props;
import dev.woodgrain.codegen.play.Sketch;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Blocks from all over the catalogue, filled in at random from their declarations, among those that the game's kernel
 * can have. They read the calculation's numbers, but change only variables of their own.
 */
final class Noise {
    /** These could hold the calculation up, skip it or disturb it. */
    static final Set<BlockType> LEFT_OUT = Set.of(
            EventBlocks.CHANGE_STATE,
            LoopBlocks.REPEAT,
            LoopBlocks.WHILE,
            LoopBlocks.COUNT,
            LoopBlocks.WAIT,
            LoopBlocks.WAIT_UNTIL,
            LoopBlocks.LABEL,
            MathBlocks.PUSH,
            MathBlocks.PULL,
            MathBlocks.STACK_POSITION,
            VariableBlocks.SET_DISPLAY_BYTE,
            VariableBlocks.CHANGE_DISPLAY_BYTE);

    private static final Set<Shape> STATEMENTS = Set.of(Shape.STATEMENT, Shape.LISTENER);

    private final Sketch sketch;
    private final Random random;
    private final List<Variable> calculated;
    /** What the blocks may pick from. */
    private Project props;

    private final Set<Id> ids = new HashSet<>();
    private final KernelTime kernelTime = new KernelTime();

    Noise(Sketch sketch, Random random, List<Variable> calculated) {
        this.sketch = sketch;
        this.random = random;
        this.calculated = calculated;
        props = Props.withAssets(sketch)
                .project()
                .withVariables(List.of(
                        sketch.number("noise"),
                        sketch.bigNumber("big noise"),
                        sketch.flag("noisy"),
                        sketch.list("noises", 3)));
        sketch.define(
                SubroutineBlocks.DEFINE_FUNCTION,
                "noise",
                1,
                function -> List.of(statement(), giveBack(math(parameter(function, 1), "+", value(Shape.NUMBER, 1)))));
        props = props.withStacks(sketch.project().stacks());
    }

    Set<Id> ids() {
        return ids;
    }

    Block statement() {
        return block(STATEMENTS, 2);
    }

    void addStacks() {
        sketch.everyFrame(statement(), statement()).under(block(Set.of(Shape.LISTENER), 1));
    }

    private Block value(Shape shape, int depth) {
        return shape == Shape.NUMBER && random.nextInt(3) == 0
                ? Blocks.block(VariableBlocks.GET, any(calculated))
                : block(Set.of(shape), depth);
    }

    private Block block(Set<Shape> shapes, int depth) {
        while (true) {
            BlockType type = any(Catalogue.types());
            if (shapes.contains(type.shape()) && !LEFT_OUT.contains(type) && canPick(type.create(props))) {
                Block block = filled(type, depth);
                if (type.worksOn(props.options().kernel(), block)
                        && canPick(block)
                        && (props.options().isDpcPlus() || kernelTime.takeFor(block))) {
                    ids.add(block.id());
                    return block;
                }
            }
        }
    }

    private boolean canPick(Block block) {
        return Joining.slots(block, Reference.class)
                .noneMatch(reference -> reference.target().choices(props).isEmpty());
    }

    /** A choice may bring in more slots, so they are looked up afresh each time. */
    private Block filled(BlockType type, int depth) {
        Block block = Signatures.fitted(List.of(any(type.offers(props))), props).get(0);
        for (int index = 0; index < type.slots(block).size(); index++) {
            block = fill(block, type.slots(block).get(index), depth);
        }
        return block;
    }

    private Block fill(Block block, Slot slot, int depth) {
        if (slot instanceof Body body) {
            return depth > 0 ? block.withBody(body.key(), List.of(block(STATEMENTS, depth - 1))) : block;
        }
        if (slot instanceof Socket socket && depth > 0 && (socket instanceof TruthSocket || random.nextBoolean())) {
            return block.withInput(socket.key(), value(socket.takes(), depth - 1));
        }
        if (slot instanceof Reference reference
                && !reference.target().choices(props).isEmpty()) {
            return reference.pointedAt(any(reference.target().choices(props)), block);
        }
        if (slot instanceof Choice<?> choice) {
            return Catalogue.typeOf(block)
                    .orElseThrow()
                    .edited(block, slot.key(), any(choice.options()).stored());
        }
        if (slot instanceof Checkbox) {
            return block.withField(slot.key(), String.valueOf(random.nextBoolean()));
        }
        Range range = slot instanceof NumberSocket socket
                ? socket.range()
                : slot instanceof NumberField field ? field.range() : null;
        return range == null || random.nextBoolean()
                ? block
                : block.withField(slot.key(), String.valueOf(within(range)));
    }

    private int within(Range range) {
        int least = Math.max(range.least(), -3);
        return least + random.nextInt(1 + Math.min(range.most() - least, random.nextBoolean() ? 5 : 255));
    }

    private <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
