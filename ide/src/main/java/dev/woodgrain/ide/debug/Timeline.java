package dev.woodgrain.ide.debug;

import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Controls;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.Port;
import dev.woodgrain.emulator.Snapshot;
import dev.woodgrain.emulator.board.Insides;
import dev.woodgrain.recording.ScriptWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A play that can be gone back over. It keeps the console's state twice a second and the input of every frame, and
 * reaches any moment between by playing it again.
 */
final class Timeline {
    static final int FRAMES_BETWEEN_KEYS = 30;

    /** A quarter of an hour. A key takes under 10 KB, and 32 KB more if an AtariVox has saved since the last. */
    private static final int MOST_KEYS = 15 * 60 * 60 / FRAMES_BETWEEN_KEYS;

    /** The last few frames have a key each, since every edit goes back to one of them and must be quick. */
    private static final int RECENT_KEYS = 4;

    private record Key(Snapshot console, Tracker.State tracker, long cycle) {}

    /** A script counts only the frames that have ended in sync. */
    private record Input(Controls controls, Plugs plugged, long frameInScript) {
        boolean isSameAs(Input other) {
            return controls.equals(other.controls) && plugged.equals(other.plugged);
        }
    }

    private record Poke(int place, int value) {}

    private final Console console;
    private final Insides insides;

    private final NavigableMap<Long, Key> keys = new TreeMap<>();
    private final NavigableMap<Long, Input> inputs = new TreeMap<>();
    private final NavigableMap<Long, List<Poke>> pokes = new TreeMap<>();
    private Optional<Tracker> tracker;
    private Plugs plugged = Plugs.JOYSTICKS;
    private long frame;
    private long end;
    private long nextPokeAt = Long.MAX_VALUE;

    private FrameCost cost = FrameCost.NONE;

    /** The console is between two frames. Without a tracker it runs at full speed, and can stop only there. */
    Timeline(Console console, Optional<Tracker> tracker) {
        this.console = console;
        this.insides = console.insides();
        this.tracker = tracker;
        keep();
    }

    Moment now() {
        return new Moment(frame, console.cycles());
    }

    long firstFrame() {
        return keys.firstKey();
    }

    /** The number of frames that have been played, some of which may lie ahead after going back. */
    long end() {
        return end;
    }

    /** Changes to a tracker that numbers the lines differently. */
    void trackWith(Tracker next, UnaryOperator<Tracker.State> translation) {
        tracker = Optional.of(next);
        keys.replaceAll((at, key) -> new Key(key.console(), translation.apply(key.tracker()), key.cycle()));
    }

    /** That of the last frame to have been run. */
    FrameCost cost() {
        return cost;
    }

    /** Plays on, to the end of the frame or a stop. What had been played beyond this moment is forgotten. */
    Optional<Frame> play(Controls controls, Plugs plugs, BooleanSupplier stops) {
        forgetWhatLiesAhead();
        if (!console.isWithinFrame()) {
            keep();
            Input input = new Input(controls, plugs, console.frameNumber());
            inputs.remove(frame);
            if (inputs.isEmpty() || !inputs.lastEntry().getValue().isSameAs(input)) {
                inputs.put(frame, input);
            }
        }
        Optional<Frame> played = run(stops);
        end = frame;
        return played;
    }

    /** Goes on in a frame that has been played before, to its end or a stop. */
    Optional<Frame> retrace(BooleanSupplier stops) {
        Optional<Frame> played = run(stops);
        end = Math.max(end, frame);
        return played;
    }

    /** Changes a byte now, and again whenever this moment is played over. */
    void poke(int place, int value) {
        forgetWhatLiesAhead();
        pokes.computeIfAbsent(console.cycles(), first -> new ArrayList<>()).add(new Poke(place, value));
        insides.write(place, value);
    }

    /** Goes back to a cycle, with the pokes made since, unless it is more than about so many frames ago. */
    boolean takeChangesBackTo(long cycle, int frames) {
        long now = console.cycles();
        Optional<Long> start = keys.subMap(frame - frames, true, frame, true).descendingMap().entrySet().stream()
                .filter(key -> key.getValue().cycle() < cycle)
                .map(Map.Entry::getKey)
                .findFirst();
        start.ifPresent(key -> {
            restore(key);
            while (console.cycles() < cycle) {
                run(() -> console.cycles() >= cycle);
            }
            pokes.subMap(cycle, false, now, true).values().stream()
                    .flatMap(List::stream)
                    .forEach(poke -> insides.write(poke.place(), poke.value()));
        });
        return start.isPresent();
    }

    /** Goes to the start of a frame, or to the nearest one that is kept. Each frame on the way is shown. */
    void goToFrame(long wanted, Consumer<Frame> viewer) {
        goTo(new Moment(Math.max(firstFrame(), Math.min(wanted, end)), 0), viewer);
    }

    void goTo(Moment moment, Consumer<Frame> viewer) {
        // A key has no picture, and two frames make a blended one.
        restore(Math.max(firstFrame(), moment.frame() - 2));
        while (frame < moment.frame()) {
            run(() -> false).ifPresent(viewer);
        }
        if (console.cycles() < moment.cycle()) {
            run(() -> console.cycles() >= moment.cycle()).ifPresent(viewer);
        }
    }

    /**
     * The last moment before this one just after an instruction of which a test holds. The
     * console is left anywhere, so {@link #goTo} must follow.
     *
     * @param tests makes the test anew for each stretch, with the console at the stretch's start
     */
    Optional<Moment> findLast(Moment before, BooleanSupplier goesOn, Supplier<BooleanSupplier> tests) {
        long limit = before.cycle();
        for (long start : List.copyOf(keys.headMap(before.frame(), true).descendingKeySet())) {
            restore(start);
            long first = console.cycles();
            Optional<Moment> found = lastBefore(limit, tests.get());
            if (found.isPresent() || !goesOn.getAsBoolean()) {
                return found;
            }
            limit = Math.min(limit, first + 1);
        }
        return Optional.empty();
    }

    /** The input from power-on up to now. */
    String script() {
        SortedMap<Long, Controls> changes = new TreeMap<>();
        inputs.headMap(frame, true).values().forEach(input -> changes.put(input.frameInScript(), input.controls()));
        return ScriptWriter.textOf(changes, plugged());
    }

    Controller plugged() {
        return plugged.left();
    }

    boolean hasPokes() {
        return !pokes.isEmpty();
    }

    private Optional<Moment> lastBefore(long limit, BooleanSupplier test) {
        Deque<Moment> found = new ArrayDeque<>();
        while (console.cycles() < limit - 1) {
            run(() -> {
                if (console.cycles() < limit && test.getAsBoolean()) {
                    found.clear();
                    found.add(now());
                }
                return console.cycles() >= limit;
            });
        }
        return Optional.ofNullable(found.peek());
    }

    private Optional<Frame> run(BooleanSupplier stops) {
        if (!console.isWithinFrame()) {
            apply(Objects.requireNonNull(inputs.floorEntry(frame)).getValue());
        }
        Tracker following = tracker.orElse(null);
        Optional<Frame> played = following == null
                ? Optional.of(console.runFrame())
                : console.runUntil(() -> {
                    following.follow();
                    repeatPokes();
                    return stops.getAsBoolean();
                });
        if (played.isPresent()) {
            frame++;
            cost = following == null ? FrameCost.NONE : following.endFrame(played.get());
        }
        return played;
    }

    private void apply(Input input) {
        if (!input.plugged().equals(plugged)) {
            plugged = input.plugged();
            console.plug(Port.LEFT, plugged.left());
            console.plug(Port.RIGHT, plugged.right());
        }
        console.setControls(input.controls());
    }

    private void repeatPokes() {
        if (console.cycles() >= nextPokeAt) {
            pokes.getOrDefault(nextPokeAt, List.of()).forEach(poke -> insides.write(poke.place(), poke.value()));
            nextPokeAt = Objects.requireNonNullElse(pokes.higherKey(nextPokeAt), Long.MAX_VALUE);
        }
    }

    private void keep() {
        keys.put(
                frame,
                new Key(
                        console.snapshot(),
                        tracker.map(Tracker::state).orElse(Tracker.State.AT_POWER_ON),
                        console.cycles()));
        if ((frame - RECENT_KEYS) % FRAMES_BETWEEN_KEYS != 0) {
            keys.remove(frame - RECENT_KEYS);
        }
        if (keys.size() > MOST_KEYS + RECENT_KEYS) {
            keys.pollFirstEntry();
        }
    }

    private void restore(long atOrBefore) {
        Map.Entry<Long, Key> key = Objects.requireNonNull(keys.floorEntry(atOrBefore));
        frame = key.getKey();
        console.restore(key.getValue().console());
        plugged = Optional.ofNullable(inputs.lowerEntry(frame))
                .map(input -> input.getValue().plugged())
                .orElse(Plugs.JOYSTICKS);
        tracker.ifPresent(following -> following.resume(key.getValue().tracker()));

        nextPokeAt = Objects.requireNonNullElse(pokes.ceilingKey(key.getValue().cycle()), Long.MAX_VALUE);
        repeatPokes();
    }

    private void forgetWhatLiesAhead() {
        keys.tailMap(frame, false).clear();
        inputs.tailMap(frame, false).clear();
        pokes.tailMap(console.cycles(), false).clear();
        nextPokeAt = Long.MAX_VALUE;
        end = frame;
    }
}
