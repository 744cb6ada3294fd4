package dev.woodgrain.ide.canvas;

import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.layout.Spot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The selected blocks and the block cursor. When the cursor is on a whole block, that block is selected. */
public final class Selection {
    private record State(Set<Id> blocks, Optional<Spot> cursor) {}

    private final ObjectProperty<State> state = new SimpleObjectProperty<>(new State(Set.of(), Optional.empty()));

    public Set<Id> blocks() {
        return state.get().blocks();
    }

    public Optional<Spot> cursor() {
        return state.get().cursor();
    }

    /** What a command acts on: the selected blocks, or else the one whose field the cursor is on. */
    public Set<Id> subjects() {
        return cursor().filter(Spot.Control.class::isInstance)
                .map(spot -> Set.of(spot.block()))
                .orElse(blocks());
    }

    /** The one of those that the cursor is on. */
    public Optional<Id> subject() {
        return cursor().map(Spot::block).filter(subjects()::contains);
    }

    public void onChange(Runnable listener) {
        state.addListener((property, old, changed) -> listener.run());
    }

    public void moveTo(Spot spot) {
        state.set(new State(spot instanceof Spot.Whole ? Set.of(spot.block()) : Set.of(), Optional.of(spot)));
    }

    /** Selects these blocks, with the cursor on the last. */
    public void select(Collection<Id> ids) {
        Optional<Spot> last = ids.stream().reduce((earlier, later) -> later).map(Spot.Whole::new);
        state.set(new State(Collections.unmodifiableSet(new LinkedHashSet<>(ids)), last));
    }

    public void clear() {
        select(List.of());
    }

    void toggle(Id id) {
        Set<Id> changed = new LinkedHashSet<>(blocks());
        if (!changed.remove(id)) {
            changed.add(id);
        }
        select(changed);
    }

    /** Lets go of blocks that an edit removed. The cursor goes to the nearest place that is left. */
    void follow(Project before, Project after) {
        Optional<Spot> cursor = cursor();
        if (cursor.isEmpty()) {
            return;
        }
        Set<Id> alive = after.allBlocks().stream().map(Block::id).collect(Collectors.toSet());
        List<Id> kept = blocks().stream().filter(alive::contains).toList();
        if (alive.contains(cursor.get().block()) && kept.size() == blocks().size()) {
            return;
        }
        select(kept);
        if (kept.isEmpty()) {
            BlockTree.find(before, cursor.get().block())
                    .flatMap(site -> nearest(site, alive))
                    .ifPresent(this::moveTo);
        }
    }

    private static Optional<Spot> nearest(BlockTree.Site site, Set<Id> alive) {
        List<Block> candidates = new ArrayList<>(site.holders());
        candidates.addAll(site.siblings().subList(0, site.index()));
        Collections.reverse(candidates);
        if (site.isInSocket() && alive.contains(candidates.get(0).id())) {
            return Optional.of(new Spot.Control(candidates.get(0).id(), site.slot()));
        }
        return Stream.concat(site.rest().stream(), candidates.stream())
                .map(Block::id)
                .filter(alive::contains)
                .findFirst()
                .map(Spot.Whole::new);
    }
}
