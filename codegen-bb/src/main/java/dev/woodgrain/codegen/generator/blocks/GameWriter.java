package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.EventBlocks.Event;
import dev.woodgrain.blocks.catalogue.EventBlocks.State;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.Wording;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.codegen.generator.playfield.DrawingTime;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Refusal;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.runtime.Leeway;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds the game's skeleton, from power on through its three states, and hangs the stacks in it. */
public final class GameWriter {
    /** Several times what the largest cartridge holds. */
    private static final int MOST_BLOCKS = 50_000;

    private final Game game;
    private final Stacks stacks;
    private final Map<State, Translation.Loop> loops = new EnumMap<>(State.class);
    private final Mark listen = new Mark("listeners");

    private GameWriter(Project project) {
        game = new Game(project);
        stacks = game.stacks();
    }

    /** The project has passed its checks. */
    public static Translation translate(Project project, boolean mayHaveIntermissions) {
        GameWriter writer = new GameWriter(project);
        if (writer.game.blockCount() > MOST_BLOCKS) {
            throw new Refusal(
                    List.of(),
                    "The game has more than " + MOST_BLOCKS + " blocks, and no cartridge holds that many.",
                    "Put blocks that repeat into one subroutine.");
        }
        return writer.translate(mayHaveIntermissions);
    }

    private Translation translate(boolean mayHaveIntermissions) {
        Map<Event, List<Step>> events = new EnumMap<>(Event.class);
        Stream.of(Event.values()).forEach(event -> events.put(event, stacksUnder(event)));
        List<Routine> called = new ArrayList<>(List.of(listeners()));
        called.addAll(subroutines());

        // Only now is it known which features there are, and so what they do ahead of an update.
        List<Routine> routines = new ArrayList<>();
        List<Step> powerOn = Steps.inOrder(
                events.getOrDefault(Event.POWER_ON, List.of()), List.of(Steps.jump(game.startOf(State.TITLE))));
        routines.add(new Routine(new Mark("power on"), "Power on", false, powerOn));
        for (State state : State.values()) {
            routines.add(state(
                    state,
                    events.getOrDefault(state.start(), List.of()),
                    events.getOrDefault(state.update(), List.of())));
        }
        routines.addAll(called);
        return game.finish(routines, loops, mayHaveIntermissions);
    }

    private Routine state(State state, List<Step> start, List<Step> update) {
        List<Step> body = Steps.inOrder(game.features().atStart(state), start);
        if (update.isEmpty() && state != State.GAMEPLAY) {
            body.add(Steps.jump(game.startOf(state == State.TITLE ? State.GAMEPLAY : State.TITLE)));
        } else {
            Mark loop = new Mark(state.update().label());
            loops.put(state, new Translation.Loop(game.startOf(state), loop));
            body.addAll(afterLastBlock());
            body.addAll(List.of(new Step.Comment(""), loop, game.features().nextFrame()));
            body.addAll(game.features().beforeUpdate());
            body.addAll(
                    stacks.listeners().stream().allMatch(PlayerBlocks.RANGE::isTypeOf)
                            ? List.of()
                            : List.of(new Step.Call(listen)));
            body.addAll(update);
            body.addAll(afterLastBlock());
            body.add(Steps.jump(loop));
        }
        return new Routine(game.startOf(state), "State: " + state.label(), false, body);
    }

    private List<Step> afterLastBlock() {
        return Steps.inOrder(Leeway.waitAtEnd(game.features()), DrawingTime.leaveTimeForFeatures(game.features()));
    }

    private List<Step> stacksUnder(Event event) {
        List<Step> steps = new ArrayList<>();
        for (List<Block> stack : stacks.under(event)) {
            Block hat = stack.get(0);
            List<Step> body = untilReturn(hat, stack.subList(1, stack.size()));
            steps.add(new Step.FromBlock(
                    hat.id(), Steps.section("On " + event.label(), Steps.inOrder(Scope.note(hat), body))));
        }
        return steps;
    }

    private Routine listeners() {
        List<Step> steps = new ArrayList<>();
        stacks.listeners()
                .forEach(listener -> steps.addAll(
                        Steps.section(Wording.of(listener, game.project()), untilReturn(listener, List.of(listener)))));
        return Routine.returning(
                listen,
                "What the game listens for in every state",
                false,
                Steps.inOrder(game.beforeListeners(), steps));
    }

    private List<Step> untilReturn(Block top, List<Block> blocks) {
        Mark end = new Mark("stack done");
        return Steps.inOrder(new Scope(game, top, List.of(Steps.jump(end))).steps(blocks), List.of(end));
    }

    /** Only those that are called, in the order in which they lie on the canvas. */
    private List<Routine> subroutines() {
        Map<Id, Routine> translated = new HashMap<>();
        for (Optional<Id> next = game.calls().nextToTranslate();
                next.isPresent();
                next = game.calls().nextToTranslate()) {
            translated.put(
                    next.get(),
                    subroutine(Objects.requireNonNull(stacks.definitions().get(next.get()))));
        }
        return stacks.definitions().keySet().stream()
                .flatMap(id -> Stream.ofNullable(translated.get(id)))
                .toList();
    }

    private Routine subroutine(Stack stack) {
        Block hat = stack.top();
        List<Block> built = Catalogue.built(stack);
        Callees.Callee callee = game.callees().of(hat.id());
        List<Step> exit = callee.returning(Values.literal(0));
        List<Step> body =
                new Scope(game, hat, exit).steps(built.stream().skip(1).toList());
        String heading = (callee.subroutine().isFunction() ? "Function: " : "Subroutine: ")
                + callee.entry().name();
        return new Routine(
                callee.entry(),
                heading,
                false,
                Steps.inOrder(List.of(new Step.FromBlock(hat.id(), Steps.inOrder(Scope.note(hat), body))), exit));
    }
}
