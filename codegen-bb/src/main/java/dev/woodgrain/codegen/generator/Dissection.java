package dev.woodgrain.codegen.generator;

import dev.woodgrain.blocks.catalogue.EventBlocks.State;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.generator.blocks.Translation;
import dev.woodgrain.codegen.generator.layout.Allocation;
import dev.woodgrain.codegen.generator.layout.Housing;
import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.lowering.Op;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.writer.BasicWriter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out the {@link Anatomy} of a game that has been written. */
final class Dissection {
    private final Allocation allocation;
    private final Map<Cell, Id> variables = new HashMap<>();
    private final Map<Cell, Id> firstBlocks = new HashMap<>();
    private final Map<State, Anatomy.Labels> states = new EnumMap<>(State.class);
    private final Map<State, Set<Cell>> needed = new EnumMap<>(State.class);

    private Dissection(Translation translation, Housing housing, Map<Mark, String> labels) {
        allocation = housing.allocation();
        translation.variables().forEach((id, cell) -> cell.parts().forEach(part -> variables.put(part, id)));
        housing.listings().stream().map(Listing::ops).flatMap(List::stream).forEach(this::noteUses);
        translation.states().forEach((state, loop) -> {
            // Of two marks with nothing between them, only one is left.
            Mark top = labels.containsKey(loop.top()) ? loop.top() : loop.start();
            String label = labels.get(top);
            if (label != null) {
                states.put(state, new Anatomy.Labels(labels.getOrDefault(loop.start(), label), label));
                needed.put(state, allocation.neededAt().apply(top));
            }
        });
    }

    static Anatomy of(Translation translation, Housing housing, BasicWriter.Written written) {
        Dissection dissection = new Dissection(translation, housing, written.labels());
        return new Anatomy(
                new TreeMap<>(written.routines()),
                new TreeMap<>(written.sections()),
                written.tables(),
                dissection.states,
                dissection.kept());
    }

    private void noteUses(Op op) {
        if (!op.blocks().isEmpty()) {
            Contents contents = Contents.of(op.step());
            Stream.concat(contents.writes().stream(), contents.reads().stream())
                    .forEach(cell -> firstBlocks.putIfAbsent(cell, op.blocks().get(0)));
        }
    }

    private List<Anatomy.Kept> kept() {
        List<Anatomy.Kept> kept = new ArrayList<>();
        allocation.homes().forEach((cell, home) -> {
            if (cell.owner() != Cell.Owner.SUPERCHIP && !home.location().startsWith("temp")) {
                boolean shares = cell.owner() == Cell.Owner.WOODGRAIN && cell.type() == Cell.Type.BYTE;
                add(cell, home, shares ? statesThatDoWithout(cell) : Set.of(), kept);
            }
        });
        allocation.readThrough().forEach((cell, port) -> add(cell, allocation.homeOf(port), Set.of(), kept));
        allocation
                .inDisplayRam()
                .forEach((cell, address) ->
                        add(cell, new Allocation.Home(address.toString(), OptionalInt.empty()), Set.of(), kept));
        return kept;
    }

    private Set<State> statesThatDoWithout(Cell cell) {
        return needed.entrySet().stream()
                .filter(state -> !state.getValue().contains(cell))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private void add(Cell cell, Allocation.Home home, Set<State> idleIn, List<Anatomy.Kept> kept) {
        List<Cell> flags = cell.packed();
        for (int i = 0; i < Math.max(1, flags.size()); i++) {
            kept.add(new Anatomy.Kept(
                    (flags.isEmpty() ? cell : flags.get(i)).name(),
                    Optional.ofNullable(variables.get(cell)),
                    Optional.ofNullable(firstBlocks.get(allocation.readThrough().getOrDefault(cell, cell))),
                    home.location(),
                    flags.isEmpty() ? home.bit() : OptionalInt.of(i),
                    cell.length(),
                    idleIn));
        }
    }
}
