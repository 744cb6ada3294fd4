package dev.woodgrain.ide.debug;

import dev.woodgrain.emulator.Console;
import dev.woodgrain.ide.files.Game;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps notes on a game as a debugger plays it, and makes a {@link Sight} of them. Use it from the game's thread. */
public final class Lookout {
    private static final int FRAMES_BETWEEN_SAMPLES = 4;

    /** Long enough to see a stack that ran once. */
    private static final int FRAMES_OF_GLOW = 15;

    private static final int FRAMES_TO_READ_A_NOTICE = 180;

    private final Debugger debugger;
    private final Console console;
    private final GameMap map;
    private final Geometry geometry;
    private final List<Watched> watched;
    private final NavigableMap<Long, List<Integer>> samples = new TreeMap<>();
    private final Map<Source, Source> stacks = new HashMap<>();
    private final Map<Source, Long> lastRan = new HashMap<>();
    private Interests interests = Interests.NONE;
    private Optional<Trouble> trouble = Optional.empty();
    private long troubleSeenAt;
    private FrameCost busiest = FrameCost.NONE;
    private List<Geometry.Box> boxes = List.of();
    private List<Geometry.Box> nextBoxes = List.of();
    private @Nullable Disassembly disassembly;

    /** The debugger has a map. */
    public Lookout(Debugger debugger) {
        this.debugger = debugger;
        console = debugger.console();
        map = debugger.map().orElseThrow();
        geometry = new Geometry(map, console.tv());
        watched = Stream.concat(Variables.of(map).stream(), Variables.ofSprites(map).stream())
                .toList();
    }

    /** One that goes on from these notes, after the debugger has been given another map of the same ROM. */
    public Lookout remapped() {
        Lookout next = new Lookout(debugger);
        next.attendTo(interests);
        next.trouble = trouble.filter(any -> map.game() instanceof Game.Blocks);
        next.troubleSeenAt = troubleSeenAt;
        next.boxes = boxes;
        next.nextBoxes = nextBoxes;
        next.samples.putAll(next.watched.equals(watched) ? samples : Map.of());
        return next;
    }

    public void attendTo(Interests wanted) {
        interests = wanted;
        debugger.setBreakpoints(wanted.breakpoints());
        debugger.guard(
                wanted.guards().stream().flatMap(key -> find(key).stream()).collect(Collectors.toSet()));
    }

    public Optional<Watched> find(Watched.Key key) {
        return watched.stream()
                .filter(variable -> variable.source().equals(key.source()))
                .flatMap(variable -> Stream.concat(Stream.of(variable), variable.items().stream()))
                .filter(variable -> variable.key().equals(key))
                .findFirst();
    }

    /** After each frame that is shown, for the first time or again. */
    public void noteFrame() {
        boxes = nextBoxes;
        nextBoxes = geometry.boxes(console.insides());
        for (Source source : debugger.cost().cycles().keySet()) {
            // An event's top block looks out for its occurrence in every frame, which is not yet running.
            if (source instanceof Source.OfBlock
                    && !stacks.computeIfAbsent(source, map::stackOf).equals(source)) {
                lastRan.put(stacks.get(source), debugger.frame());
            }
        }
    }

    /** After the game has played on from a frame, which makes a new future. */
    public void notePlayFrom(long frame) {
        samples.tailMap(frame, false).clear();
        samples.headMap(debugger.firstFrame()).clear();
        if (debugger.frame() % FRAMES_BETWEEN_SAMPLES == 0) {
            samples.put(
                    debugger.frame(),
                    watched.stream().map(each -> debugger.read(each).get(0)).toList());
        }
        busiest = debugger.cost().work() >= busiest.work() ? debugger.cost() : busiest;
        trouble = trouble.filter(old -> frame >= troubleSeenAt || frame > old.frame());
        debugger.takeTroubles().forEach(this::note);
    }

    /** What is wrong just now, in a few words. */
    public Optional<String> headline() {
        long since = debugger.frame() - troubleSeenAt;
        return trouble.filter(now -> since >= 0
                        && (since < FRAMES_TO_READ_A_NOTICE
                                || debugger.cost().drawnBy().isEmpty()))
                .map(Trouble::headline);
    }

    public Geometry geometry() {
        return geometry;
    }

    /** Round the sprites of the picture that is on the screen. */
    public List<Geometry.Box> boxes() {
        return console.isWithinFrame() ? nextBoxes : boxes;
    }

    public Sight sight(Sight.Search search) {
        long now = debugger.frame();
        FrameCost cost = busiest.work() > debugger.cost().work() ? busiest : debugger.cost();
        busiest = FrameCost.NONE;
        Set<Source> running = lastRan.entrySet().stream()
                .filter(ran -> ran.getValue() <= now && now - ran.getValue() < FRAMES_OF_GLOW)
                .map(Map.Entry::getKey)
                .collect(Collectors.toUnmodifiableSet());
        return new Sight(
                map,
                debugger.stop(),
                watched.stream()
                        .map(each -> new Sight.Reading(each, debugger.read(each)))
                        .toList(),
                List.copyOf(samples.subMap(now - Sight.MOST_SAMPLES * FRAMES_BETWEEN_SAMPLES, false, now, true)
                        .values()),
                running,
                cost,
                cost.scanlines() > console.tv().scanlines(),
                interests.heat() ? debugger.heat().costs() : Map.of(),
                trouble,
                interests.chips() ? Optional.of(chips()) : Optional.empty(),
                search);
    }

    /** Of a run of overruns the first is kept, so that the notice holds still, and leads to where they began. */
    private void note(Trouble news) {
        boolean isMore = trouble.filter(old -> old.kind() == news.kind() || news.kind() == Trouble.Kind.OVERRUN)
                        .isPresent()
                && debugger.frame() - troubleSeenAt < FRAMES_TO_READ_A_NOTICE;
        // Whatever follows a stack collision is most likely its doing.
        if (!isMore
                && trouble.filter(old -> old.kind() == Trouble.Kind.STACK_COLLISION)
                        .isEmpty()) {
            trouble = Optional.of(news);
        }
        troubleSeenAt = debugger.frame();
    }

    private Chips chips() {
        if (disassembly == null) {
            disassembly = new Disassembly(map);
        }
        return Chips.of(console, disassembly);
    }
}
