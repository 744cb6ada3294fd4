package dev.woodgrain.codegen.generator;

import static dev.woodgrain.codegen.play.Blocks.and;
import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.call;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.giveBack;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.item;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.not;
import static dev.woodgrain.codegen.play.Blocks.or;
import static dev.woodgrain.codegen.play.Blocks.result;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.setItem;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;

import dev.woodgrain.blocks.catalogue.CommentBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Parameter;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * Makes up a project that is type-correct, wildly nested, and sure to end. It calculates at the start of gameplay, and
 * then sets the flag {@link #DONE}. In every other project, {@link Noise} from all over the catalogue goes on
 * meanwhile.
 */
final class RandomBlocks {
    static final String DONE = "done";
    static final String NO_LABEL = "nowhere";

    private static final List<Integer> AWKWARD = List.of(0, 1, 2, 3, 9, 10, 16, 22, 127, 128, 255, -1, -3);

    private final Random random;
    private final Sketch sketch = new Sketch();
    private final List<Variable> numbers =
            List.of(sketch.number("data"), sketch.number("año 2"), sketch.number("rem"), sketch.number("得点"));
    private final List<Variable> bigNumbers = List.of(sketch.bigNumber("score"), sketch.bigNumber("Score"));
    private final List<Variable> flags = List.of(sketch.flag("if"), sketch.flag("1 up"));
    private final List<Variable> lists =
            List.of(sketch.list("a", 3), sketch.list("a very long name that goes on and on", 5));
    private final List<Subroutine> subroutines = new ArrayList<>();
    private final boolean usesBigNumbers;
    private final Optional<Noise> noise;
    private int loops;
    private int labels;
    private Optional<Subroutine> beingDefined = Optional.empty();

    private RandomBlocks(long seed) {
        Options options = Rig.values()[(int) (seed % Rig.values().length)].options();
        sketch.withOptions(draft -> {
            draft.kernel = options.kernel();
            draft.superchip = options.superchip();
        });
        random = new Random(seed);
        usesBigNumbers = random.nextBoolean();
        noise = seed % 2 == 0 ? Optional.empty() : Optional.of(new Noise(sketch, random, numbers));
    }

    static RandomBlocks of(long seed) {
        RandomBlocks maker = new RandomBlocks(seed);
        maker.sketch.atStart(maker.numbers.stream()
                .map(number -> set(number, maker.random.nextInt(256)))
                .toArray(Block[]::new));
        for (int count = maker.random.nextInt(6); count > 0; count--) {
            maker.define();
        }
        for (int count = 0; count < 3; count++) {
            maker.sketch.atStart(maker.body(2, false).toArray(Block[]::new));
        }
        maker.sketch.atStart(set(maker.sketch.flag(DONE), true));
        maker.noise.ifPresent(Noise::addStacks);
        return maker;
    }

    Project project() {
        return sketch.project();
    }

    /** The blocks that change nothing that the calculation reads, with all the blocks inside them. */
    Set<Id> noise() {
        return noise.map(Noise::ids).orElse(Set.of());
    }

    private void define() {
        BlockType type = random.nextBoolean() ? SubroutineBlocks.DEFINE : SubroutineBlocks.DEFINE_FUNCTION;
        subroutines.add(sketch.define(type, "end", random.nextInt(3), subroutine -> {
            beingDefined = Optional.of(subroutine);
            List<Block> body = body(2, false);
            if (subroutine.isFunction() && random.nextInt(4) > 0) {
                body.add(giveBack(number(1)));
            }
            return body;
        }));
        beingDefined = Optional.empty();
    }

    private List<Block> body(int depth, boolean inLoop) {
        List<Block> blocks = new ArrayList<>();
        for (int count = 1 + random.nextInt(3); count > 0; count--) {
            blocks.add(depth > 0 && random.nextInt(3) == 0 ? compound(depth - 1, inLoop) : simple(inLoop));
        }
        return blocks;
    }

    private Block simple(boolean inLoop) {
        if (noise.isPresent() && random.nextInt(5) == 0) {
            return noise.get().statement();
        }
        return switch (random.nextInt(13)) {
            case 10 ->
                random.nextBoolean()
                        ? block(MathBlocks.SET_BIT, random.nextInt(8), variable(), truth(1))
                        : block(MathBlocks.SET_HALF, any(MathBlocks.HALF.options()), variable(), number(1));
            case 11 -> sketch.rig().isDpcPlus() ? inCartridge() : waitFrames(random.nextInt(3));
            case 0 -> change(variable(), number(2));
            case 1 -> set(any(flags), truth(2));
            case 2 -> setItem(any(lists), index(), number(2));
            case 3 -> block(VariableBlocks.CHANGE_ITEM, index(), any(lists), number(1));
            case 4 -> when(truth(1), inLoop && random.nextBoolean() ? block(LoopBlocks.LEAVE) : exit());
            case 12 -> random.nextBoolean() ? mistake() : set(variable(), number(3));
            case 5, 6 -> subroutines.isEmpty() ? block(VariableBlocks.FILL, any(lists), number(1)) : recentCall();
            default -> set(variable(), number(3));
        };
    }

    /** These snap together too. */
    private Block mistake() {
        return switch (random.nextInt(5)) {
            case 0 -> when(truth(1), block(LoopBlocks.LEAVE));
            case 1 -> when(truth(1), giveBack(number(1)));
            case 2 -> when(truth(1), block(LoopBlocks.GO_TO, NO_LABEL));
            case 3 -> setItem(any(lists), 5 + random.nextInt(3), number(1));
            default -> set(variable(), 256 + random.nextInt(1000));
        };
    }

    private Block inCartridge() {
        Variable pushed = variable();
        return switch (random.nextInt(4)) {
            case 0 ->
                block(
                        CommentBlocks.GROUP,
                        "keep",
                        List.of(
                                block(MathBlocks.PUSH, pushed),
                                change(pushed, 1),
                                set(any(flags), is(pushed, "<", variable())),
                                block(MathBlocks.PULL, pushed)));
            case 1 -> block(VariableBlocks.SET_DISPLAY_BYTE, 1 + random.nextInt(2), index(), number(2));
            case 2 -> block(VariableBlocks.CHANGE_DISPLAY_BYTE, 1, index(), number(1));
            default -> waitFrames(random.nextInt(3));
        };
    }

    private Block exit() {
        return beingDefined.filter(Subroutine::isFunction).isPresent()
                ? giveBack(number(1))
                : block(SubroutineBlocks.RETURN);
    }

    private Block recentCall() {
        Subroutine callee = subroutines.get(subroutines.size() - 1 - random.nextInt(Math.min(2, subroutines.size())));
        return call(callee, arguments(callee, 1));
    }

    private Object[] arguments(Subroutine callee, int depth) {
        return callee.parameters().stream().map(parameter -> number(depth)).toArray();
    }

    private Block compound(int depth, boolean inLoop) {
        return switch (random.nextInt(9)) {
            case 6 -> block(LoopBlocks.FOR_EACH, variable(), any(lists), body(depth, true));
            case 7 -> block(EventBlocks.ONCE, EventBlocks.Rearming.NEVER, body(depth, inLoop));
            case 8 -> {
                String name = "label " + labels++;
                List<Block> blocks = new ArrayList<>(List.of(when(truth(1), block(LoopBlocks.GO_TO, name))));
                blocks.addAll(body(depth, inLoop));
                Block label = block(LoopBlocks.LABEL, name, body(0, inLoop));
                blocks.add(
                        random.nextBoolean()
                                ? label
                                : block(LoopBlocks.REPEAT, random.nextInt(3), List.of(simple(true), label)));
                yield block(CommentBlocks.GROUP, "jump", blocks);
            }
            case 0 -> when(truth(3), body(depth, inLoop));
            case 1 -> when(truth(2), body(depth, inLoop), body(depth, inLoop));
            case 2 -> when(truth(1), body(depth, inLoop), truth(2), body(depth, inLoop), body(depth, inLoop));
            case 3 -> block(LoopBlocks.REPEAT, math(number(1), "bitwise and", 3), body(depth, true));
            case 4 ->
                block(
                        LoopBlocks.COUNT,
                        counter(),
                        math(number(1), "bitwise and", 1),
                        random.nextInt(4),
                        body(depth, true));
            default -> {
                Variable counter = counter();
                List<Block> body = new ArrayList<>(List.of(change(counter, 1)));
                body.addAll(body(depth, true));
                yield block(LoopBlocks.WHILE, LoopBlocks.Mode.UNTIL, or(is(counter, ">", 2), truth(1)), body);
            }
        };
    }

    /** Nothing else assigns to it, so its loop ends. */
    private Variable counter() {
        loops++;
        return random.nextInt(4) == 0 && usesBigNumbers
                ? sketch.bigNumber("counter " + loops)
                : sketch.number("counter " + loops);
    }

    private Object index() {
        return random.nextBoolean() ? (Object) random.nextInt(3) : math(number(1), "mod", 7);
    }

    private Object number(int depth) {
        List<Parameter> parameters = beingDefined.map(Subroutine::parameters).orElse(List.of());
        if (!parameters.isEmpty() && random.nextInt(5) == 0) {
            return block(SubroutineBlocks.GET_PARAMETER, any(parameters));
        }
        List<Subroutine> functions =
                subroutines.stream().filter(Subroutine::isFunction).toList();
        if (depth > 0 && !functions.isEmpty() && random.nextInt(8) == 0) {
            Subroutine function = any(functions);
            return result(function, arguments(function, depth - 1));
        }
        if (depth == 0 || random.nextInt(4) == 0) {
            return random.nextInt(3) == 0 ? any(AWKWARD) : variable();
        }
        return switch (random.nextInt(14)) {
            case 12 -> block(MathBlocks.GET_HALF, any(MathBlocks.HALF.options()), operand(depth));
            case 13 -> sketch.rig().isDpcPlus() ? block(VariableBlocks.DISPLAY_BYTE, 1, index()) : variable();
            case 0, 1 -> item(any(lists), index());
            case 2 -> block(MathBlocks.PICK, any(MathBlocks.EXTREME.options()), operand(depth), operand(depth));
            case 3 -> block(MathBlocks.DIFFERENCE, operand(depth), operand(depth));
            case 4 -> block(MathBlocks.ABSOLUTE, operand(depth));
            case 5 -> block(MathBlocks.CLAMP, operand(depth), random.nextInt(100), variable());
            default -> block(MathBlocks.ARITHMETIC, operand(depth), any(MathBlocks.OPERATOR.options()), operand(depth));
        };
    }

    private Object operand(int depth) {
        if (random.nextInt(5) > 0) {
            return number(depth - 1);
        }
        return random.nextInt(usesBigNumbers && random.nextBoolean() ? 65_536 : 256);
    }

    private Object truth(int depth) {
        if (depth == 0) {
            return random.nextInt(8) == 0 ? (Object) random.nextBoolean() : any(flags);
        }
        return switch (random.nextInt(8)) {
            case 7 ->
                block(LogicBlocks.COMPARE_SIGNED, operand(depth), any(LogicBlocks.COMPARISON.options()), operand(1));
            case 0 -> and(truth(depth - 1), truth(depth));
            case 1 -> or(truth(depth - 1), truth(depth - 1));
            case 2 -> not(truth(depth));
            case 3 -> block(MathBlocks.BIT_IS_SET, random.nextInt(8), number(1));
            default -> block(LogicBlocks.COMPARE, operand(depth), any(LogicBlocks.COMPARISON.options()), operand(1));
        };
    }

    private Variable variable() {
        return any(usesBigNumbers && random.nextInt(3) == 0 ? bigNumbers : numbers);
    }

    private <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
