package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.codegen.generator.layout.FreeRam.Location;
import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Target;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Packs cells into RAM. The user's variables get bytes of their own, flags go eight to a byte, and Woodgrain's bytes
 * take turns wherever they can, first of all in the kernel's scratch bytes.
 */
final class Allocator {
    private static final int FLAGS_IN_A_BYTE = 8;

    private final List<Location> free;
    private final int bytesAvailable;
    private final Liveness liveness;
    private final Map<Cell, Allocation.Home> homes = new LinkedHashMap<>();
    private final List<Cell> tenants = new ArrayList<>();
    private final List<Cell> homeless = new ArrayList<>();
    private int bytesWanted;

    Allocator(List<Listing> listings, Target target, Set<Cell> moved) {
        Contents contents = Listing.contents(listings);
        Set<Cell> cells = new LinkedHashSet<>();
        // The user's big numbers are kept whole, even if the blocks use only one byte.
        Stream.concat(contents.writes().stream(), contents.reads().stream())
                .forEach(cell -> cells.addAll(cell.owner() == Cell.Owner.USER ? cell.family() : List.of(cell)));
        moved.stream().filter(cell -> cell.owner() == Cell.Owner.USER).forEach(cell -> cells.addAll(cell.family()));
        cells.removeAll(moved);
        if (contents.has(Value.NextRandom.class)
                && !target.isDpcPlus()
                && target.options().longRandom()) {
            cells.add(Hardware.RAND16);
        }
        cells.removeIf(cell -> cell.owner() == Cell.Owner.SUPERCHIP);
        free = FreeRam.of(target, listings);
        bytesAvailable = free.size();
        liveness = new Liveness(listings);
        place(cells);
    }

    boolean fits() {
        return homeless.isEmpty();
    }

    int bytesWanted() {
        return bytesWanted;
    }

    int bytesAvailable() {
        return bytesAvailable;
    }

    /** For each byte that is wanted, or each list, the first cell that wanted it. */
    List<Cell> tenants() {
        return tenants;
    }

    List<Cell> homeless() {
        return homeless;
    }

    /** The cells that keep RAM taken from one frame to the next, and that a cartridge could hold. */
    List<Cell> movable() {
        return Stream.concat(tenants.stream(), liveness.cells().stream())
                .filter(cell -> cell.type() != Cell.Type.FLAG && cell.owner() != Cell.Owner.KERNEL)
                .filter(cell ->
                        !liveness.cells().contains(cell) || liveness.lostScratch(cell) == Liveness.SCRATCH_BYTES)
                .distinct()
                .toList();
    }

    Allocation allocation(Spill spill) {
        return spill.allocation(homes, bytesWanted, free.size(), liveness::neededAt);
    }

    private void place(Set<Cell> cells) {
        cells.stream()
                .filter(cell -> cell.type() == Cell.Type.LIST)
                .sorted(Comparator.comparingInt(Cell::length).reversed())
                .forEach(this::placeList);
        cells.stream()
                .filter(cell ->
                        cell.type() == Cell.Type.BYTE && (cell.owner() == Cell.Owner.USER || Hardware.needsRoom(cell)))
                .forEach(cell -> settle(cell, takeByte(cell), OptionalInt.empty()));
        placeFlags(cells.stream()
                .filter(cell -> cell.type() == Cell.Type.FLAG)
                .sorted(Comparator.comparing(Cell::owner))
                .toList());
        placeShared();
    }

    private void placeList(Cell list) {
        bytesWanted += list.length();
        tenants.add(list);
        Set<Integer> addresses = free.stream().map(Location::address).collect(Collectors.toSet());
        // From the lowest address up, so that no gap is left which the next list cannot use.
        Optional<Location> start = free.stream()
                .filter(first ->
                        IntStream.range(0, list.length()).allMatch(item -> addresses.contains(first.address() + item)))
                .min(Comparator.comparingInt(Location::address));
        start.ifPresentOrElse(
                first -> {
                    free.removeIf(taken ->
                            taken.address() >= first.address() && taken.address() < first.address() + list.length());
                    settle(list, first.name(), OptionalInt.empty());
                },
                () -> homeless.add(list));
    }

    private void placeFlags(List<Cell> flags) {
        String location = "";
        for (int index = 0; index < flags.size(); index++) {
            if (index % FLAGS_IN_A_BYTE == 0) {
                location = takeByte(flags.get(index));
            }
            settle(flags.get(index), location, OptionalInt.of(index % FLAGS_IN_A_BYTE));
        }
    }

    private void placeShared() {
        Map<String, List<Cell>> sharers = new HashMap<>();
        List<String> sharedBytes = new ArrayList<>();
        // Those with the fewest places to go choose first.
        for (Cell cell : liveness.cells().stream()
                .sorted(Comparator.comparingInt(liveness::lostScratch).reversed())
                .toList()) {
            Stream<String> scratch = IntStream.rangeClosed(liveness.lostScratch(cell) + 1, Liveness.SCRATCH_BYTES)
                    .mapToObj(index -> "temp" + index);
            String location = Stream.concat(scratch, sharedBytes.stream())
                    .filter(candidate -> sharers.getOrDefault(candidate, List.of()).stream()
                            .noneMatch(tenant -> liveness.areRivals(cell, tenant)))
                    .findFirst()
                    .orElseGet(() -> {
                        sharedBytes.add(takeByte(cell));
                        return sharedBytes.get(sharedBytes.size() - 1);
                    });
            sharers.computeIfAbsent(location, empty -> new ArrayList<>()).add(cell);
            settle(cell, location, OptionalInt.empty());
        }
    }

    /** When there is none left it goes on with made-up ones, to find out how many the game wants in all. */
    private String takeByte(Cell cell) {
        bytesWanted++;
        tenants.add(cell);
        if (free.isEmpty()) {
            homeless.add(cell);
            return "missing" + bytesWanted;
        }
        return free.remove(0).name();
    }

    private void settle(Cell cell, String location, OptionalInt bit) {
        homes.put(cell, new Allocation.Home(location, bit));
    }
}
