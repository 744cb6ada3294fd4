package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.generator.layout.FreeRam.Location;
import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.lowering.Op;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Refusal;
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
public final class Allocator {
    private static final int FLAGS_IN_A_BYTE = 8;
    private static final int NAMED_IN_MESSAGE = 3;

    private final List<Location> free;
    private final Map<Cell, Allocation.Home> homes = new LinkedHashMap<>();
    private final List<Cell> homeless = new ArrayList<>();
    private int bytesWanted;

    private Allocator(List<Location> free) {
        this.free = free;
    }

    /** Adds a Superchip to the cartridge only if the console's own RAM is too small. */
    public static Allocation allocate(List<Listing> listings, Set<Program.Need> needs) {
        Contents contents = Listing.contents(listings);
        Set<Cell> cells = new LinkedHashSet<>(contents.writes());
        cells.addAll(contents.reads());
        if (contents.has(Value.NextRandom.class)) {
            cells.add(Hardware.RAND16);
        }
        Liveness liveness = new Liveness(listings);
        boolean clears = contents.has(KernelStep.ClearPlayfield.class);
        Allocator plain = new Allocator(FreeRam.of(needs, clears, false));
        if (plain.place(cells, liveness)) {
            return plain.allocation(false);
        }
        Allocator roomy = new Allocator(FreeRam.of(needs, clears, true));
        int available = roomy.free.size();
        if (roomy.place(cells, liveness)) {
            return roomy.allocation(true);
        }
        throw roomy.refusal(listings, cells, available);
    }

    private boolean place(Set<Cell> cells, Liveness liveness) {
        cells.stream()
                .filter(cell -> cell.type() == Cell.Type.LIST)
                .sorted(Comparator.comparingInt(Cell::length).reversed())
                .forEach(this::placeList);
        cells.stream()
                .filter(cell ->
                        cell.type() == Cell.Type.BYTE && (cell.owner() == Cell.Owner.USER || cell == Hardware.RAND16))
                .forEach(cell -> settle(cell, takeByte(cell), OptionalInt.empty()));
        placeFlags(cells.stream()
                .filter(cell -> cell.type() == Cell.Type.FLAG)
                .sorted(Comparator.comparing(Cell::owner))
                .toList());
        placeShared(liveness);
        return homeless.isEmpty();
    }

    private void placeList(Cell list) {
        bytesWanted += list.length();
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

    private void placeShared(Liveness liveness) {
        Map<String, List<Cell>> tenants = new HashMap<>();
        List<String> sharedBytes = new ArrayList<>();
        // Those with the fewest places to go choose first.
        for (Cell cell : liveness.cells().stream()
                .sorted(Comparator.comparingInt(liveness::lostScratch).reversed())
                .toList()) {
            Stream<String> scratch = IntStream.rangeClosed(liveness.lostScratch(cell) + 1, Liveness.SCRATCH_BYTES)
                    .mapToObj(index -> "temp" + index);
            String location = Stream.concat(scratch, sharedBytes.stream())
                    .filter(candidate -> tenants.getOrDefault(candidate, List.of()).stream()
                            .noneMatch(tenant -> liveness.areRivals(cell, tenant)))
                    .findFirst()
                    .orElseGet(() -> {
                        sharedBytes.add(takeByte(cell));
                        return sharedBytes.get(sharedBytes.size() - 1);
                    });
            tenants.computeIfAbsent(location, empty -> new ArrayList<>()).add(cell);
            settle(cell, location, OptionalInt.empty());
        }
    }

    /** When there is none left it goes on with made-up ones, to find out how many the game wants in all. */
    private String takeByte(Cell cell) {
        bytesWanted++;
        if (free.isEmpty()) {
            homeless.add(cell);
            return "missing" + bytesWanted;
        }
        return free.remove(0).name();
    }

    private void settle(Cell cell, String location, OptionalInt bit) {
        homes.put(cell, new Allocation.Home(location, bit));
    }

    private Allocation allocation(boolean superchip) {
        return new Allocation(homes, superchip, bytesWanted, free.size());
    }

    private Refusal refusal(List<Listing> listings, Set<Cell> cells, int available) {
        List<Cell> usersCells = cells.stream()
                .filter(cell -> cell.owner() == Cell.Owner.USER && cell.type() != Cell.Type.FLAG)
                .toList();
        String lists = usersCells.stream()
                .filter(cell -> cell.type() == Cell.Type.LIST)
                .sorted(Comparator.comparingInt(Cell::length).reversed())
                .limit(NAMED_IN_MESSAGE)
                .map(list -> " The list “" + list.name() + "” takes " + list.length() + ".")
                .collect(Collectors.joining());
        String cause = bytesWanted > available
                ? "The game needs " + bytesWanted + " bytes of memory, and the console has " + available
                        + ". Your numbers and lists take "
                        + usersCells.stream().mapToInt(Cell::length).sum()
                        + "; flags, movement, animation and sound take the rest."
                : "The console’s memory has no unbroken stretch left that is long enough for a list.";
        List<Id> blame = listings.stream()
                .flatMap(listing -> listing.ops().stream())
                .filter(op -> !op.blocks().isEmpty() && mentions(op, homeless.get(0)))
                .findFirst()
                .map(Op::blocks)
                .orElse(List.of());
        return new Refusal(
                blame,
                cause + lists,
                "Shorten a list, use flags for what is only true or false, or let one variable do two jobs.");
    }

    private static boolean mentions(Op op, Cell cell) {
        Contents contents = Contents.of(op.step());
        return contents.reads().contains(cell) || contents.writes().contains(cell);
    }
}
