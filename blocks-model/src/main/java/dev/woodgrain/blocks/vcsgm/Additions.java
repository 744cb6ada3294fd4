package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The variables and stacks that a game gains where several blocks here do the work of one there. */
final class Additions {
    private final Map<String, Variable> variables = new LinkedHashMap<>();
    private final Map<String, Subroutine> subroutines = new HashMap<>();
    private final List<List<Block>> definitions = new ArrayList<>();
    private final Map<String, List<Block>> eachFrame = new LinkedHashMap<>();
    private int conditions;

    Variable number(String name) {
        return variable(name, Variable.Kind.NUMBER, 1);
    }

    Variable flag(String name) {
        return variable(name, Variable.Kind.FLAG, 1);
    }

    Variable list(String name, int length) {
        return variable(name, Variable.Kind.LIST, length);
    }

    /** Gives a call of the subroutine that has this name, which is made the first time. */
    Block call(String name, Supplier<List<Block>> blocks) {
        return call(name, false, blocks);
    }

    /** The same for a function. */
    Block result(String name, Supplier<List<Block>> blocks) {
        return call(name, true, blocks);
    }

    /** A condition in a round socket counted as 1 or 0. Here that takes a function. */
    Block asNumber(Block value) {
        if (!Catalogue.hasShape(value, Shape.TRUTH)) {
            return value;
        }
        return Sums.fixedTruth(value)
                .map(truth -> Sums.of(truth ? 1 : 0))
                .orElseGet(() -> result(
                        "1 if true " + ++conditions,
                        () -> List.of(Statements.when(value, Statements.returning(Sums.of(1))))));
    }

    /** For what went on by itself. The blocks under each heading run once in a frame, before the game's own. */
    void inEachFrame(String heading, List<Block> blocks) {
        eachFrame.putIfAbsent(heading, blocks);
    }

    /** Tells the blocks that ask {@link #hasJustHappened}. */
    Block happen(String what) {
        return Statements.set(flag(what + " has ended"), Sums.of(true));
    }

    /** True for the whole of the frame that follows. */
    Block hasJustHappened(String what) {
        Variable ended = flag(what + " has ended");
        Variable isDone = flag(what + " is just done");
        inEachFrame(
                "Note whether " + isDone.name(),
                List.of(Statements.set(isDone, Sums.get(ended)), Statements.set(ended, Sums.of(false))));
        return Sums.get(isDone);
    }

    /** A state that has no update of its own gets none, since it would then no longer be passed through. */
    List<List<Block>> updates(Predicate<EventBlocks.State> hasUpdate) {
        List<Block> groups = eachFrame.entrySet().stream()
                .map(each -> Statements.group(each.getKey(), each.getValue()))
                .toList();
        return Stream.of(EventBlocks.State.values())
                .filter(state -> !groups.isEmpty() && hasUpdate.test(state))
                .map(state -> Statements.on(state.update(), List.of(call("in each frame", () -> groups))))
                .toList();
    }

    List<List<Block>> definitions() {
        return List.copyOf(definitions);
    }

    /** The game's own, and then the added ones under names that those do not have. */
    List<Variable> after(List<Variable> own) {
        return Stream.concat(
                        own.stream(),
                        variables.values().stream()
                                .map(added -> new Variable(
                                        added.id(), Names.unused(added.name(), own), added.kind(), added.length())))
                .toList();
    }

    private Variable variable(String name, Variable.Kind kind, int length) {
        return variables.computeIfAbsent(
                name, any -> new Variable(new Id("a" + (variables.size() + 1)), name, kind, length));
    }

    private Block call(String name, boolean isFunction, Supplier<List<Block>> blocks) {
        Subroutine callee = subroutines.get(name);
        if (callee == null) {
            callee = new Subroutine(new Id("t" + (subroutines.size() + 1)), name, isFunction, List.of());
            subroutines.put(name, callee);
            definitions.add(Stream.concat(Stream.of(Names.definition(callee)), blocks.get().stream())
                    .toList());
        }
        return Statements.call(callee);
    }
}
