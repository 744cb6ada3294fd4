package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.DrawingBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.check.Problem;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.Slot;
import dev.woodgrain.blocks.type.Socket;
import dev.woodgrain.codegen.generator.playfield.DrawingTime;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Leeway;
import dev.woodgrain.codegen.generator.screens.SpareTime;
import dev.woodgrain.codegen.generator.sprites.Sprites;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What all the stacks of one project share while they are translated. */
final class Game {
    private static final int MANY_BLOCKS = 300;

    private final Project project;
    private final Stacks stacks;
    private final Features features;
    private final List<Problem> problems = new ArrayList<>();
    private final Map<Id, Cell> variables = new HashMap<>();
    private final Map<Id, Asset> assets = new HashMap<>();
    private final Map<Id, Mark> entries = new HashMap<>();
    private final Map<EventBlocks.State, Mark> starts = new EnumMap<>(EventBlocks.State.class);
    private final Map<String, List<Block>> builtByType = new HashMap<>();
    private final Map<List<Object>, List<Block>> builtByChoice = new HashMap<>();
    private final List<Routine> sharedRoutines = new ArrayList<>();
    private final List<Step> setUp = new ArrayList<>();
    private final List<Step> beforeListeners = new ArrayList<>();
    private final Map<Truth, Cell> heard = new HashMap<>();
    private final Calls calls;
    private final List<Runnable> lastChecks = new ArrayList<>();
    private final Callees callees;
    private final Labels labels;
    private final Actors actors;
    private @Nullable PixelTally pixelTally;

    Game(Project project) {
        this.project = project;
        stacks = new Stacks(project);
        features = new Features(project);
        SpareTime.offerTo(features);
        project.variables().forEach(variable -> variables.put(variable.id(), Cell.of(variable)));
        project.assets().forEach(asset -> assets.put(asset.id(), asset));
        callees = new Callees(project);
        calls = new Calls(id -> callees.of(id).subroutine().name());
        labels = new Labels(project);
        project.stacks().forEach(stack -> Catalogue.built(stack).forEach(this::index));
        actors = new Actors(this);
        if (isCrowded()) {
            Leeway.link(features);
        }
        if (features.isSteady()) {
            DrawingTime.in(features);
        }
    }

    /** A lighter game is left to the allowance for drawing, which keeps it in step with stock batari Basic's build. */
    private boolean isCrowded() {
        return features.isDpcPlus()
                && blockCount() > MANY_BLOCKS
                && !all(MotionBlocks.BOUNCE).isEmpty()
                && Stream.of(DrawingBlocks.LINE_BETWEEN, DrawingBlocks.AREA, DrawingBlocks.CIRCLE)
                        .anyMatch(figure -> !all(figure).isEmpty());
    }

    Project project() {
        return project;
    }

    Features features() {
        return features;
    }

    Actors actors() {
        return actors;
    }

    /** Few games need it, so it is worked out on demand. */
    PixelTally pixelTally() {
        if (pixelTally == null) {
            pixelTally = new PixelTally(this);
        }
        return pixelTally;
    }

    Calls calls() {
        return calls;
    }

    void report(Problem problem) {
        problems.add(problem);
    }

    /** For a problem that depends on what all the other blocks ask for. */
    void checkAtEnd(Runnable check) {
        lastChecks.add(check);
    }

    Cell variable(Id id) {
        return Objects.requireNonNull(variables.get(id));
    }

    <A extends Asset> A asset(Id id, Class<A> kind) {
        return kind.cast(Objects.requireNonNull(assets.get(id)));
    }

    Labels labels() {
        return labels;
    }

    Callees callees() {
        return callees;
    }

    Mark startOf(EventBlocks.State state) {
        return starts.computeIfAbsent(state, first -> new Mark(state.label() + " start"));
    }

    int blockCount() {
        return builtByType.values().stream().mapToInt(List::size).sum();
    }

    /** The blocks of a type anywhere in the game, for a block whose meaning depends on the others. */
    List<Block> all(BlockType type) {
        return builtByType.getOrDefault(type.id(), List.of());
    }

    /** Those of them that have made one choice. */
    <O extends Option> List<Block> all(BlockType type, Choice<O> choice, O option) {
        return builtByChoice.computeIfAbsent(
                List.of(type, option),
                first -> all(type).stream()
                        .filter(block -> choice.is(block, option))
                        .toList());
    }

    /** One routine for all the blocks that do the same with an asset. */
    Mark sharedRoutine(Asset asset, String name, Supplier<List<Step>> steps) {
        // Not computeIfAbsent: a scene's steps ask for its playfield's routine.
        Mark entry = entries.get(asset.id());
        if (entry == null) {
            entry = new Mark(name);
            entries.put(asset.id(), entry);
            sharedRoutines.add(Routine.returning(entry, name, false, steps.get()));
        }
        return entry;
    }

    /** A flag for one block's own use, false at power on. */
    Cell newFlag(String name) {
        Cell flag = Cell.flag(name);
        setUp.add(Steps.set(flag, false));
        return flag;
    }

    /**
     * For a listener that stands alone. The occurrence is noted and reset before the first listener runs, so all of
     * them see it, and a change of state in one of them cannot make it come again.
     */
    Truth heardByAll(Truth occurrence, Step reset) {
        return Truths.isSet(heard.computeIfAbsent(occurrence, first -> {
            Cell flag = Cell.flag("occurred");
            beforeListeners.addAll(List.of(Steps.set(flag, occurrence), reset));
            return flag;
        }));
    }

    Stacks stacks() {
        return stacks;
    }

    List<Step> beforeListeners() {
        return beforeListeners;
    }

    Translation finish(
            List<Routine> routines, Map<EventBlocks.State, Translation.Loop> loops, boolean mayHaveIntermissions) {
        lastChecks.forEach(Runnable::run);
        if (mayHaveIntermissions) {
            DrawingTime.allowIntermissions(features);
        }
        problems.addAll(Sprites.in(features).settle());
        Program program = features.program(
                Stream.concat(routines.stream(), sharedRoutines.stream()).toList());
        problems.addAll(calls.problems());
        problems.addAll(VoxSteps.rivalsForThePort(this));
        return new Translation(
                program.withSetUp(Steps.inOrder(program.setUp(), setUp)), features, variables, loops, problems);
    }

    private void index(Block block) {
        if (block.marks().disabled()) {
            return;
        }
        builtByType.computeIfAbsent(block.type(), first -> new ArrayList<>()).add(block);
        SceneSteps.blocksBehind(block, project).forEach(this::index);
        for (Slot slot : Catalogue.typeOf(block).orElseThrow().slots(block)) {
            if (slot instanceof Body body) {
                body.in(block).forEach(this::index);
            } else if (slot instanceof Socket socket) {
                socket.built(block).ifPresent(this::index);
            }
        }
    }
}
