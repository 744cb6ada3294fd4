package dev.woodgrain.codegen.generator.layout;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.jump;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.DisplayRam;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Rewriter;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Target;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Verbatim;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Moves cells into the cartridge's RAM: that of a Superchip, or on DPC+ the spare display RAM. */
final class Spill extends Rewriter {
    private static final int SUPERCHIP_BYTES = 128;
    private static final int BYTES_IN_A_ROW = 4;
    private static final DisplayRam.Fetcher FETCHER = DisplayRam.Fetcher.FOR_VARIABLES;

    /** A Superchip is read at one address and written at another. */
    private record Ports(Cell read, Cell write) {}

    private final Program original;
    private final Map<Cell, Integer> addresses = new LinkedHashMap<>();
    private final Map<Cell, Ports> ports = new LinkedHashMap<>();
    private DisplayRam displayRam;

    Spill(Program original) {
        this.original = original;
        displayRam = original.target().displayRam();
    }

    /** The program, with its moved cells reached where they now are. */
    Program program() {
        Program program = addresses.isEmpty() ? original : original.rewrittenBy(this);
        return original.target().hasSuperchip()
                ? program.withSetUp(inOrder(clearSuperchip(), program.setUp()))
                : program;
    }

    /** Moves enough to cover what an allocator lacks, and says whether anything could be moved. */
    boolean takeFrom(Allocator allocator) {
        int before = bytesUsed();
        int enough = before + Math.max(1, allocator.bytesWanted() - allocator.bytesAvailable());
        for (Cell cell : candidates(allocator)) {
            if (bytesUsed() < enough && !addresses.containsKey(cell)) {
                take(cell);
            }
        }
        return bytesUsed() > before;
    }

    Set<Cell> moved() {
        return addresses.keySet();
    }

    int bytesUsed() {
        return moved().stream().mapToInt(Cell::length).sum();
    }

    int bytesFree() {
        Target target = original.target();
        if (target.isDpcPlus()) {
            return displayRam.bytesFree();
        }
        return target.hasSuperchip() ? SUPERCHIP_BYTES - BYTES_IN_A_ROW * target.playfieldRows() - bytesUsed() : 0;
    }

    /** Adds the moved cells to those that are in the console. */
    Allocation allocation(
            Map<Cell, Allocation.Home> inConsole, int bytesUsed, int bytesFree, Function<Mark, Set<Cell>> neededAt) {
        Map<Cell, Allocation.Home> homes = new LinkedHashMap<>(inConsole);
        Map<Cell, Cell> readThrough = new LinkedHashMap<>();
        ports.forEach((cell, both) -> {
            homes.put(both.read(), new Allocation.Home(portName("r", addressOf(cell)), OptionalInt.empty()));
            homes.put(both.write(), new Allocation.Home(portName("w", addressOf(cell)), OptionalInt.empty()));
            readThrough.put(cell, both.read());
        });
        return new Allocation(
                homes,
                readThrough,
                original.target().isDpcPlus() ? addresses : Map.of(),
                bytesUsed + bytesUsed(),
                bytesFree + bytesFree(),
                neededAt);
    }

    @Override
    public Value value(Value old) {
        Value value = old.map(this);
        if (!(value instanceof Place place) || !addresses.containsKey(place.cell())) {
            return value;
        }
        Ports both = ports.get(place.cell());
        return both == null ? FETCHER.read(addressOf(place.cell()), indexOf(place)) : through(both.read(), place);
    }

    @Override
    public List<Step> step(Step old) {
        if (old instanceof Step.Switch choice && addresses.containsKey(choice.selector())) {
            return steps(choice.asTests());
        }
        Step step = old.map(this);
        if (!(step instanceof Step.Assign assign)
                || !addresses.containsKey(assign.target().cell())) {
            return List.of(step);
        }
        Place place = assign.target();
        Ports both = ports.get(place.cell());
        return both == null
                ? FETCHER.write(addressOf(place.cell()), indexOf(place), assign.value())
                : List.of(assign(through(both.write(), place), assign.value()));
    }

    /**
     * Those that cost least come first: a long list that few blocks use is the best. A number that picks items is the
     * worst, since loops read it many times over.
     */
    private List<Cell> candidates(Allocator allocator) {
        Contents contents = original.contents();
        Map<Cell, Integer> mentions = new HashMap<>();
        Stream.concat(contents.reads().stream(), contents.writes().stream())
                .forEach(cell -> mentions.merge(cell, 1, Integer::sum));
        Set<Cell> tied = tiedToConsole(contents);
        Set<Cell> indexes = contents.all(Place.Item.class).stream()
                .flatMap(item -> Contents.of(item.index()).reads().stream())
                .collect(Collectors.toSet());
        return allocator.movable().stream()
                .filter(cell -> (cell.owner() == Cell.Owner.USER || mentions.containsKey(cell)) && !tied.contains(cell))
                .sorted(Comparator.<Cell, Boolean>comparing(indexes::contains)
                        .thenComparing(Cell::owner)
                        .thenComparingDouble(cell -> mentions.getOrDefault(cell, 0) / (double) cell.length()))
                .toList();
    }

    private Set<Cell> tiedToConsole(Contents contents) {
        Set<Cell> tied = new HashSet<>();
        contents.all(Verbatim.class).forEach(lines -> tied.addAll(lines.cells().values()));
        contents.all(KernelStep.AddDigitsToScore.class).forEach(add -> tied.add(add.digits()));
        // While the kernel is at work, the fetchers are its own.
        Set<Mark> inKernel = new HashSet<>();
        original.routines().stream()
                .filter(routine -> routine.site().isHook())
                .forEach(hook -> tie(hook, inKernel, tied));
        return tied;
    }

    private void tie(Routine routine, Set<Mark> seen, Set<Cell> tied) {
        Contents contents = Contents.of(routine.body());
        tied.addAll(contents.reads());
        tied.addAll(contents.writes());
        original.routines().stream()
                .filter(callee -> contents.targets().contains(callee.entry()) && seen.add(callee.entry()))
                .forEach(callee -> tie(callee, seen, tied));
    }

    private void take(Cell cell) {
        if (original.target().isDpcPlus()) {
            displayRam.roomFor(cell.length()).ifPresent(address -> {
                addresses.put(cell, address);
                displayRam = displayRam.without(address, cell.length());
            });
        } else if (cell.length() <= bytesFree()) {
            addresses.put(cell, bytesUsed());
            ports.put(cell, new Ports(cell.inSuperchip(cell.name()), cell.inSuperchip("set " + cell.name())));
        }
    }

    /** Nothing else clears it at power on, the playfield in it included. */
    private List<Step> clearSuperchip() {
        if (addresses.isEmpty()) {
            return List.of(new KernelStep.ClearPlayfield());
        }
        Cell index = Cell.nameless();
        Mark again = new Mark("clear Superchip");
        return List.of(
                assign(index, SUPERCHIP_BYTES),
                again,
                assign(index, minus(index, 1)),
                assign(new Place.Item(Hardware.named(portName("w", 0)), index), 0),
                when(not(equal(index, 0)), jump(again)));
    }

    private int addressOf(Cell cell) {
        return Objects.requireNonNull(addresses.get(cell));
    }

    private static Place through(Cell port, Place place) {
        return place instanceof Place.Item item ? new Place.Item(port, item.index()) : port;
    }

    private static Value indexOf(Place place) {
        return place instanceof Place.Item item ? item.index() : literal(0);
    }

    private static String portName(String letter, int address) {
        return String.format(Locale.ROOT, "%s%03d", letter, address);
    }
}
