package dev.woodgrain.ide.debug;

import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Controls;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.board.Insides;
import dev.woodgrain.ide.files.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One play of a game, which can be stopped, stepped and rewound. Use it and its console from one thread. */
public final class Debugger {
    /** How far to go before stopping again. */
    public enum Stride {
        /** To the next block, wherever it is. */
        BLOCK,
        /** The same, but not into a subroutine. */
        OVER,
        /** To the next block after this subroutine or stack. */
        OUT
    }

    private final Console console;
    private final Insides insides;
    private final Timeline timeline;
    private final Consumer<Frame> viewer;

    private final List<Trouble> news = new ArrayList<>();
    private final Map<Watched, List<Integer>> guarded = new HashMap<>();
    private Optional<Inside> inside;
    private Heat heat = new Heat();
    private Set<Source> breakpoints = Set.of();
    private Optional<Predicate<List<Source>>> stepEnd = Optional.empty();
    private Optional<Stop> stop = Optional.empty();
    private long collidedIn = -1;

    /** What there is only for a game that was built here. */
    private record Inside(GameMap map, Tracker tracker, Troubles troubles) {
        Inside(GameMap map, Console console) {
            this(map, new Tracker(map, console), new Troubles(map, console));
        }
    }

    /**
     * Takes over a console between two frames. A ROM with no map can only be rewound.
     *
     * @param viewer is shown every frame that is run, for the first time or again
     */
    public Debugger(Console console, Optional<GameMap> map, Consumer<Frame> viewer) {
        this.console = console;
        this.insides = console.insides();
        this.viewer = viewer;
        this.inside = map.map(known -> new Inside(known, console));
        this.timeline = new Timeline(console, inside.map(Inside::tracker));
    }

    public Console console() {
        return console;
    }

    public Optional<GameMap> map() {
        return inside.map(Inside::map);
    }

    /** Goes on with another map of the same ROM, as after a stack has been moved or a comment typed. */
    public void remap(GameMap map) {
        Inside old = inside.orElseThrow();
        Inside known = new Inside(map, console);
        known.tracker().resume(old.tracker().state().translated(old.map(), map));
        known.troubles().resumeAt(frame());
        timeline.trackWith(known.tracker(), state -> state.translated(old.map(), map));
        inside = Optional.of(known);
        heat = map.game() instanceof Game.Basic ? new Heat() : heat;
        stop = stop.map(at -> new Stop(
                at.reason(),
                at.calls().stream().map(call -> map.translate(call, old.map())).toList(),
                at.variable()));
    }

    /** With the same kind of controller in both ports. */
    public Optional<Frame> play(Controls controls, Controller controller) {
        return play(controls, new Plugs(controller, controller));
    }

    /** Plays to the end of the frame and gives it, unless the game stops first; {@link #stop} then says why. */
    public Optional<Frame> play(Controls controls, Plugs plugs) {
        stop = Optional.empty();
        Inside known = inside.orElse(null);
        Optional<Frame> frame = timeline.play(controls, plugs, () -> known != null && stopsNow(known));
        frame.ifPresent(viewer);
        if (frame.isPresent() && known != null) {
            timeline.cost().drawnBy().ifPresent(whole -> heat.add(timeline.cost()));
            known.troubles()
                    .after(frame() - 1, timeline.cost(), known.tracker().sourceThatRan())
                    .ifPresent(news::add);
        }
        return frame;
    }

    /** After going back: the same, but with the input that was played then, and keeping what lies ahead. */
    public void retrace() {
        stop = Optional.empty();
        Inside known = inside.orElse(null);
        timeline.retrace(() -> known != null && stopsNow(known)).ifPresent(viewer);
        news.clear();
        inside.ifPresent(each -> each.troubles().resumeAt(frame()));
    }

    /** Has {@link #play} stop after a step, which may take it some frames. */
    public void stopAfter(Stride stride) {
        List<Source> from = stop.map(Stop::calls).orElse(List.of());
        stepEnd = Optional.of(calls -> stride == Stride.BLOCK || from.isEmpty() || isPast(from, calls, stride));
    }

    /** Steps from a call to a block that begins at the same instruction, and says whether there is one. */
    public boolean stepInPlace() {
        Optional<Stop> inner =
                inside.flatMap(known -> stop.filter(at -> at.variable().isEmpty())
                        .flatMap(at -> {
                            List<Source> begun = begun(known);
                            List<Source> within = begun.subList(0, Math.max(0, begun.indexOf(at.source())));
                            GameMap map = known.map();
                            return within.stream()
                                    .filter(block -> !map.stackOf(block).equals(block)
                                            && !map.stackOf(block).equals(map.stackOf(at.source())))
                                    .reduce((first, outer) -> outer)
                                    .map(block -> stopAt(Stop.Reason.STEP, block, known));
                        }));
        stop = inner.or(() -> stop);
        return inner.isPresent();
    }

    public void cancelStep() {
        stepEnd = Optional.empty();
    }

    /** Where the game stands, if it has stopped at a block. */
    public Optional<Stop> stop() {
        return stop;
    }

    public void setBreakpoints(Set<Source> sources) {
        breakpoints = Set.copyOf(sources);
    }

    /** The game stops whenever one of these changes. */
    public void guard(Set<Watched> variables) {
        guarded.clear();
        variables.forEach(variable -> guarded.put(variable, read(variable)));
    }

    public List<Integer> read(Watched variable) {
        return variable.read(insides);
    }

    /** Changes anything but a whole list. What had been played beyond this moment is forgotten. */
    public void write(Watched variable, int value) {
        variable.bytesFor(value, insides).forEach(timeline::poke);
        guarded.replaceAll((each, old) -> read(each));
    }

    /** How many frames lie before this moment. */
    public long frame() {
        return timeline.now().frame();
    }

    /** The earliest frame that can be gone back to. */
    public long firstFrame() {
        return timeline.firstFrame();
    }

    /** The latest. */
    public long lastFrame() {
        return timeline.end();
    }

    public void goToFrame(long frame) {
        timeline.goToFrame(frame, viewer);
        settle(Optional.empty());
    }

    /** Goes back to the frame in which something went wrong and, if it begins there, to what is most to blame. */
    public void goTo(Trouble trouble) {
        goToFrame(trouble.frame());
        Set<Source> own = breakpoints;
        Map<Watched, List<Integer>> ownGuards = Map.copyOf(guarded);
        breakpoints = Set.of(trouble.culprits().get(0));
        guarded.clear();
        retrace();
        breakpoints = own;
        guarded.putAll(ownGuards);
        if (stop.isEmpty()) {
            goToFrame(trouble.frame());
        }
        settle(stop.map(at -> new Stop(Stop.Reason.TROUBLE, at.calls(), Optional.empty())));
    }

    /**
     * Goes back to just before the last block that began, and says whether there is one.
     *
     * @param goesOn is asked now and then whether the search is still wanted
     */
    public boolean stepBack(BooleanSupplier goesOn) {
        Inside known = inside.orElseThrow();
        boolean found = goBackTo(goesOn, false, () -> () -> !begun(known).isEmpty());
        if (found) {
            stop = Optional.of(stopAt(Stop.Reason.STEP, stepTarget(begun(known), known), known));
        }
        return found;
    }

    /** Goes back to just after the last write to a variable, and says whether there is one. */
    public boolean findWhoSet(Watched variable, BooleanSupplier goesOn) {
        Inside known = inside.orElseThrow();
        boolean again = stop.filter(at ->
                        at.reason() == Stop.Reason.LAST_SET && at.variable().equals(Optional.of(variable)))
                .isPresent();
        boolean found = goBackTo(goesOn, !again, () -> writesTo(variable, known));
        if (found) {
            stop = Optional.of(afterWrite(Stop.Reason.LAST_SET, variable, known));
        }
        return found;
    }

    /** What has gone wrong since this was last asked. */
    public List<Trouble> takeTroubles() {
        List<Trouble> taken = List.copyOf(news);
        news.clear();
        return taken;
    }

    /** That of the frame before this moment. */
    public FrameCost cost() {
        return timeline.cost();
    }

    public Heat heat() {
        return heat;
    }

    /** The input from the start of this play up to now, for {@code woodgrain run}. */
    public String script() {
        return timeline.script();
    }

    /** What the script needs in the ports. */
    public Controller plugged() {
        return timeline.plugged();
    }

    /** Whether variables were changed by hand, which no script repeats. */
    public boolean wasMeddledWith() {
        return timeline.hasPokes();
    }

    /** Goes back to the last moment at which a test held. If there is none it stays. */
    private boolean goBackTo(BooleanSupplier goesOn, boolean nowToo, Supplier<BooleanSupplier> tests) {
        Moment now = timeline.now();
        Optional<Stop> standing = stop;
        Optional<Moment> found =
                timeline.findLast(new Moment(now.frame(), now.cycle() + (nowToo ? 1 : 0)), goesOn, tests);
        timeline.goTo(found.orElse(now), viewer);
        settle(found.isPresent() ? Optional.empty() : standing);
        return found.isPresent();
    }

    /**
     * Goes back to when the game was last at the top of its frame loop, if that is within so many frames, and makes
     * again what has been changed by hand since. The timeline is then of no more use.
     */
    boolean goBackToTheTop(int frames) {
        long atTop = inside.orElseThrow().tracker().state().atTop();
        return atTop >= 0 && timeline.takeChangesBackTo(atTop, frames);
    }

    private void settle(Optional<Stop> standing) {
        stop = standing;
        stepEnd = Optional.empty();
        guarded.replaceAll((variable, old) -> read(variable));
        inside.ifPresent(known -> known.troubles().resumeAt(frame()));
    }

    private boolean stopsNow(Inside known) {
        Tracker tracker = known.tracker();
        if (tracker.overwritten() != Insides.NOWHERE && collidedIn != frame()) {
            collidedIn = frame();
            news.add(known.troubles()
                    .collision(
                            frame(),
                            tracker.overwritten(),
                            CallStack.of(tracker.sourceThatRan(), tracker.state(), known.map())));
        }
        if (!guarded.isEmpty() && insides.placeWritten() != Insides.NOWHERE) {
            noticeChanges(known);
        }
        if (stop.isEmpty() && tracker.hasArrived() && (stepEnd.isPresent() || !breakpoints.isEmpty())) {
            noticeArrival(known);
        }
        if (stop.isPresent()) {
            stepEnd = Optional.empty();
        }
        return stop.isPresent();
    }

    private void noticeChanges(Inside known) {
        for (Map.Entry<Watched, List<Integer>> guard : guarded.entrySet()) {
            Watched variable = guard.getKey();
            if (variable.places().contains(insides.placeWritten())
                    && !read(variable).equals(guard.setValue(read(variable)))) {
                stop = Optional.of(afterWrite(Stop.Reason.CHANGE, variable, known));
            }
        }
    }

    private void noticeArrival(Inside known) {
        List<Source> begun = begun(known);
        stop = begun.stream()
                .filter(breakpoints::contains)
                .findFirst()
                .map(source -> stopAt(Stop.Reason.BREAKPOINT, source, known));
        if (stop.isEmpty() && stepEnd.isPresent() && !begun.isEmpty()) {
            Stop here = stopAt(Stop.Reason.STEP, stepTarget(begun, known), known);
            stop = Optional.of(here).filter(at -> stepEnd.orElseThrow().test(at.calls()));
        }
    }

    /** A step stops at the outermost of the blocks that begin together, but not at the top of a stack. */
    private static Source stepTarget(List<Source> begun, Inside known) {
        Source outermost = begun.get(begun.size() - 1);
        return begun.size() > 1 && known.map().stackOf(outermost).equals(outermost)
                ? begun.get(begun.size() - 2)
                : outermost;
    }

    /** The blocks that are about to begin, the outermost last. */
    private static List<Source> begun(Inside known) {
        return known.tracker().hasArrived()
                ? known.map().begunBy(known.tracker().line())
                : List.of();
    }

    private boolean isPast(List<Source> from, List<Source> calls, Stride stride) {
        GameMap map = inside.orElseThrow().map();
        boolean hasLeftItsStack = !map.stackOf(calls.get(0)).equals(map.stackOf(from.get(0)));
        return calls.size() < from.size()
                || (calls.size() == from.size() && (stride == Stride.OVER || (from.size() == 1 && hasLeftItsStack)));
    }

    private BooleanSupplier writesTo(Watched variable, Inside known) {
        List<List<Integer>> before = new ArrayList<>(List.of(read(variable)));
        return () -> {
            if (known.tracker().lineThatRan() == 0 || !variable.places().contains(insides.placeWritten())) {
                return false;
            }
            // A flag's byte is also written for the other flags in it.
            return !before.set(0, read(variable)).equals(before.get(0)) || variable.kind() != Watched.Kind.FLAG;
        };
    }

    private static Stop stopAt(Stop.Reason reason, Source source, Inside known) {
        return new Stop(reason, CallStack.of(source, known.tracker().state(), known.map()), Optional.empty());
    }

    private static Stop afterWrite(Stop.Reason reason, Watched variable, Inside known) {
        return new Stop(
                reason,
                CallStack.of(known.tracker().sourceThatRan(), known.tracker().state(), known.map()),
                Optional.of(variable));
    }
}
