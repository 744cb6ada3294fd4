package dev.woodgrain.ide.document;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.ide.debug.GameMap;
import dev.woodgrain.ide.debug.Heat;
import dev.woodgrain.ide.debug.Interests;
import dev.woodgrain.ide.debug.Sight;
import dev.woodgrain.ide.debug.Source;
import dev.woodgrain.ide.debug.Stop;
import dev.woodgrain.ide.debug.Trouble;
import dev.woodgrain.ide.debug.Watched;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** What the views know of the inside of the running game, and what they ask of it. None of it is saved. */
public final class Inspection {
    /** A page of the panel under the tabs. */
    public enum Page {
        WATCH,
        ROM,
        RAM,
        TIME,
        CHIPS
    }

    /** By which cycles the blocks are tinted. */
    public enum HeatMap {
        OFF,
        AVERAGE,
        WORST
    }

    /** Something for the preview to do to the game. */
    public sealed interface Request {
        /** Changes a variable. */
        record Write(Watched.Key variable, int value) implements Request {}

        /** Goes back to the last write to a variable. */
        record FindWhoSet(Watched.Key variable) implements Request {}

        /** Gives that up. */
        record StopSearching() implements Request {}

        /** Goes back to just before something went wrong. */
        record Rewind(Trouble trouble) implements Request {}
    }

    private final BooleanProperty open = new SimpleBooleanProperty();
    private final BooleanProperty editsRestart = new SimpleBooleanProperty();
    private final BooleanProperty paused = new SimpleBooleanProperty();
    private final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.WATCH);
    private final ObjectProperty<HeatMap> heatMap = new SimpleObjectProperty<>(HeatMap.OFF);
    private final ObjectProperty<Set<Source>> breakpoints = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<Set<Watched.Key>> guards = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<Optional<GameMap>> map = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Sight>> sight = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Interests> interests = Bindings.createObjectBinding(
            () -> new Interests(breakpoints.get(), guards.get(), isHot(), open.get() && page.get() == Page.CHIPS),
            breakpoints,
            guards,
            open,
            page,
            heatMap);
    private final ObservableValue<Highlights> highlights =
            Bindings.createObjectBinding(this::workOutHighlights, breakpoints, map, sight, open, heatMap);
    private Consumer<Request> preview = request -> {};

    Inspection() {}

    /** Whether every edit must restart the game, whatever the user prefers. */
    public BooleanProperty editsRestart() {
        return editsRestart;
    }

    /** Whether the panel is. Stacks glow and are tinted only then. */
    public BooleanProperty open() {
        return open;
    }

    public ObjectProperty<Page> page() {
        return page;
    }

    public void show(Page wanted) {
        page.set(wanted);
        open.set(true);
    }

    public BooleanProperty paused() {
        return paused;
    }

    public ObjectProperty<HeatMap> heatMap() {
        return heatMap;
    }

    public ObjectProperty<Set<Source>> breakpoints() {
        return breakpoints;
    }

    public void toggleBreakpoint(Source place) {
        breakpoints.set(toggled(breakpoints.get(), place));
    }

    /** The variables at whose every change the game stops. */
    public ObservableValue<Set<Watched.Key>> guards() {
        return guards;
    }

    public void toggleGuard(Watched.Key variable) {
        guards.set(toggled(guards.get(), variable));
    }

    public void removeAllStops() {
        breakpoints.set(Set.of());
        guards.set(Set.of());
    }

    /** That of the last build to have made a ROM. */
    public ObjectProperty<Optional<GameMap>> map() {
        return map;
    }

    /** Empty while the preview plays something other than the document. */
    public ObjectProperty<Optional<Sight>> sight() {
        return sight;
    }

    /** Empty if the running game does not use the variable. */
    public Optional<Sight.Reading> readingOf(Id variable) {
        return sight.get().flatMap(now -> now.readingOf(new Source.OfVariable(variable)));
    }

    public ObservableValue<Interests> interests() {
        return interests;
    }

    public ObservableValue<Highlights> highlights() {
        return highlights;
    }

    public void ask(Request request) {
        preview.accept(request);
    }

    public void onRequest(Consumer<Request> listener) {
        preview = listener;
    }

    private boolean isHot() {
        return open.get() && heatMap.get() != HeatMap.OFF;
    }

    private Highlights workOutHighlights() {
        Optional<Sight> now = sight.get();
        Map<Source, Heat.Cost> heat =
                now.filter(any -> isHot()).map(Sight::heat).orElse(Map.of());
        return new Highlights(
                breakpoints.get().stream()
                        .collect(Collectors.toUnmodifiableMap(
                                place -> place,
                                place -> map.get()
                                        .filter(built -> built.canStopAt(place))
                                        .isPresent())),
                now.filter(any -> open.get()).map(Sight::running).orElse(Set.of()),
                now.flatMap(Sight::stop).flatMap(Stop::place),
                heat.entrySet().stream()
                        .filter(cost -> !(cost.getKey() instanceof Source.OfFeature))
                        .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, cost -> cyclesOf(cost.getValue()))));
    }

    private int cyclesOf(Heat.Cost cost) {
        return heatMap.get() == HeatMap.WORST ? cost.worst() : (int) Math.ceil(cost.average());
    }

    private static <T> Set<T> toggled(Set<T> all, T one) {
        Set<T> changed = new HashSet<>(all);
        if (!changed.remove(one)) {
            changed.add(one);
        }
        return Set.copyOf(changed);
    }
}
