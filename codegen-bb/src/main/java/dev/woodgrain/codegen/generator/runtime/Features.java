package dev.woodgrain.codegen.generator.runtime;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.DisplayRam;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Target;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The features that a game's blocks have asked for. Asking for one links it. */
public final class Features {
    private record Key(Class<?> kind, Object subject) {}

    private final Map<Key, Feature> linked = new LinkedHashMap<>();
    private final Set<Program.Need> needs = EnumSet.noneOf(Program.Need.class);
    private final Mark nextFrame = new Mark("next frame");
    private final Project project;
    private final SortedMap<String, Integer> constants = new TreeMap<>();
    private final KernelCalls kernelCalls = new KernelCalls();
    private DisplayRam displayRam;
    private final Cell isAmidDrawing = Cell.flag("amid drawing");
    private Optional<Cell> onlyPicture = Optional.empty();

    public Features(Project project) {
        this.project = project;
        displayRam = isDpcPlus() && hasBlock(DisplayAreas::mayUseStack)
                ? DisplayRam.BESIDE_STACK
                : DisplayRam.WITH_STACKS_ROOM;
        if (!project.options().blankLines()) {
            need(Program.Need.NO_BLANK_LINES);
        }
    }

    public Project project() {
        return project;
    }

    public boolean isSteady() {
        return project.options().steady();
    }

    public boolean isDpcPlus() {
        return project.options().isDpcPlus();
    }

    /** For a feature that must know ahead of time what the game's blocks will ask for. */
    public boolean hasBlock(Predicate<Block> wanted) {
        return project.stacks().stream()
                .flatMap(stack -> Catalogue.built(stack).stream())
                .anyMatch(block -> holds(block, wanted));
    }

    /** A game that turns out to need one is translated again with one, so the answer holds. */
    public boolean hasSuperchip() {
        needs.add(Program.Need.KNOWN_SUPERCHIP);
        return target().hasSuperchip();
    }

    public void need(Program.Need need) {
        needs.add(need);
    }

    /** Gives one of the kernel's constants a value. */
    public void define(String constant, int value) {
        constants.put(constant, value);
    }

    /** On DPC+, what a {@code DFxFRACINC} is set to before each picture: fetchers 0 to 4, and 6. */
    public void setRowStep(int fetcher, Value step) {
        kernelCalls.setRowStep(fetcher, step);
    }

    /** Takes up to 256 bytes of DPC+ display RAM, and gives their address; empty if they are not to be had. */
    public OptionalInt takeDisplayRam(int length) {
        OptionalInt start = displayRam.roomFor(length);
        start.ifPresent(address -> displayRam = displayRam.without(address, length));
        return start;
    }

    /** As far as the blocks have asked for things yet. */
    public Target target() {
        return new Target(project.options(), Set.copyOf(needs), new TreeMap<>(constants), displayRam);
    }

    /** Steps the features and shows one picture. */
    public Step.Call nextFrame() {
        return new Step.Call(nextFrame);
    }

    /** Makes the next frame step only the features that its picture cannot do without. */
    public Step onlyPictureNext() {
        Cell flag = onlyPicture.orElseGet(() -> Cell.flag("only the picture"));
        onlyPicture = Optional.of(flag);
        return Steps.set(flag, true);
    }

    /** A frame that long drawing puts in. The blocks did not ask to wait, so none has gone unreached in it. */
    public List<Step> frameAmidDrawing() {
        return List.of(Steps.set(isAmidDrawing, true), nextFrame(), Steps.set(isAmidDrawing, false));
    }

    /** Counts frames from 0 to one less than the period, over and over. */
    public Cell clock(int period) {
        return link(Clock.class, period, () -> new Clock(period)).count();
    }

    public Cell frameCount() {
        return clock(Clock.WRAPS_BY_ITSELF);
    }

    public Dice dice() {
        return link(Dice.class, "", () -> new Dice(project.options()));
    }

    /** A new one each time, for one block. */
    public ReachedWatch reachedWatch() {
        return link(ReachedWatch.class, new Object(), () -> new ReachedWatch(isAmidDrawing));
    }

    public Button button(String name, Truth contact) {
        return link(Button.class, contact, () -> new Button(name, contact));
    }

    /** The position of one of the paddles that the game reads. */
    public Value paddle(int paddle, List<Integer> allRead) {
        needs.add(Program.Need.PADDLES);
        return link(Paddles.class, "", () -> new Paddles(allRead)).position(paddle);
    }

    public PlayfieldLook playfield() {
        PlayfieldGeometry.in(this);
        return link(
                PlayfieldLook.class,
                "",
                () -> new PlayfieldLook(project.options(), () -> needs.contains(Program.Need.BARS)));
    }

    public List<Step> atStart(EventBlocks.State state) {
        return collect(feature -> feature.atStart(state));
    }

    public List<Step> beforeUpdate() {
        return collect(Feature::beforeUpdate);
    }

    /** Puts the game together, once all its blocks have asked for what they need. */
    public Program program(List<Routine> blocksRoutines) {
        List<Step> picture = Steps.section("Show the picture", List.of(new KernelStep.DrawScreen()));
        List<Step> frame = ifLinked(Curtain.class)
                .map(curtain -> behind(curtain, picture))
                .orElseGet(() -> around(picture, stage -> true));
        List<Routine> routines = new ArrayList<>(blocksRoutines);
        List<Step> reset = onlyPicture
                .map(flag -> Steps.when(
                        Truths.isSet(flag), Steps.inOrder(List.of(Steps.set(flag, false)), Intermission.resume(this))))
                .stream()
                .toList();
        routines.add(Routine.returning(
                nextFrame,
                "One frame: everything that goes on by itself, and the picture",
                true,
                Steps.inOrder(frame, reset, Intermission.catchUp(this))));
        routines.addAll(collect(Feature::routines));
        List<Step> setUp = Steps.inOrder(
                onlyPicture.map(flag -> Steps.set(flag, false)).stream().toList(), collect(Feature::setUp));
        List<Step> vblank = collect(Feature::vblank);
        List<Step> minikernel = collect(Feature::minikernel);
        return kernelCalls.complete(new Program(setUp, routines, target()), vblank, minikernel);
    }

    /** The one feature of a kind for a subject, which is made the first time that it is asked for. */
    public <F extends Feature> F link(Class<F> kind, Object subject, Supplier<F> maker) {
        Key key = new Key(kind, subject);
        // Not computeIfAbsent: making one feature often links another.
        if (!linked.containsKey(key)) {
            linked.put(key, maker.get());
        }
        return kind.cast(linked.get(key));
    }

    public <F extends Feature> List<F> all(Class<F> kind) {
        return linked.values().stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** For a kind of which a game has at most one. Asking this way does not link it. */
    public <F extends Feature> Optional<F> ifLinked(Class<F> kind) {
        return all(kind).stream().findFirst();
    }

    /** Of all the features of some stages together. */
    public int surgeIn(Predicate<Feature.Stage> stages) {
        return linked.values().stream()
                .filter(feature -> stages.test(feature.stage()))
                .mapToInt(Feature::surge)
                .sum();
    }

    private static boolean holds(Block block, Predicate<Block> wanted) {
        return !block.marks().disabled()
                && (wanted.test(block) || block.children().stream().anyMatch(child -> holds(child, wanted)));
    }

    private List<Step> behind(Curtain curtain, List<Step> picture) {
        Step either = new Step.If(
                Truths.not(Truths.equal(curtain.position(), 0)),
                Steps.inOrder(collect(Feature::beforeCurtain), curtain.show()),
                around(picture, Curtain::holdsUp));
        return around(List.of(either), stage -> !Curtain.holdsUp(stage));
    }

    private List<Step> around(List<Step> picture, Predicate<Feature.Stage> stages) {
        return Steps.inOrder(inFrame(Feature::beforePicture, stages), picture, inFrame(Feature::afterPicture, stages));
    }

    /** Features in a row that sit out a frame with only a picture share one test, which every frame pays for. */
    private List<Step> inFrame(Function<Feature, List<Step>> part, Predicate<Feature.Stage> stages) {
        List<Step> steps = new ArrayList<>();
        List<Step> optional = new ArrayList<>();
        for (Feature feature : inTurn()) {
            List<Step> own = stages.test(feature.stage()) ? part.apply(feature) : List.of();
            if (!feature.goesWithEveryPicture()) {
                optional.addAll(own);
            } else if (!own.isEmpty()) {
                steps.addAll(Steps.inOrder(unlessOnlyPicture(optional), own));
                optional.clear();
            }
        }
        return Steps.inOrder(steps, unlessOnlyPicture(optional));
    }

    private List<Step> unlessOnlyPicture(List<Step> steps) {
        List<Step> kept = List.copyOf(steps);
        return onlyPicture
                .map(flag -> List.of(Steps.when(Truths.isClear(flag), kept)))
                .orElse(kept);
    }

    private <T> List<T> collect(Function<Feature, List<T>> part) {
        return inTurn().stream()
                .flatMap(feature -> part.apply(feature).stream())
                .toList();
    }

    private List<Feature> inTurn() {
        return linked.values().stream()
                .sorted(Comparator.comparing(Feature::stage))
                .toList();
    }
}
