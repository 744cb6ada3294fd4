package dev.woodgrain.ide.debug;

import dev.woodgrain.blocks.catalogue.EventBlocks.State;
import dev.woodgrain.codegen.generator.Anatomy;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.board.Insides;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lets an edited game go on where the old one was. The new ROM runs the start of the state that the old one is in, so
 * that it has its own pictures and tables in place. At the top of the frame loop it is then given the old one's memory.
 */
public final class CarryOver {
    /** A wait keeps a game from the top of its loop, and it goes back to before one that is no longer than this. */
    private static final int MOST_FRAMES_FROM_THE_TOP = 600;

    private static final List<String> KERNEL_BYTES = List.of(
            "scorecolor",
            "pfscore1",
            "pfscore2",
            "pfscorecolor",
            "playfieldpos",
            "COLUM0",
            "COLUM1",
            "missile0height",
            "missile1height",
            "ballheight");

    private static final List<String> REGISTERS =
            List.of("COLUBK", "COLUPF", "CTRLPF", "AUDC0", "AUDC1", "AUDF0", "AUDF1", "AUDV0", "AUDV1");

    private static final int SCORE_BYTES = 3;
    private static final int SCORE_LINES = 8;
    private static final int DISPLAY_RAM_BYTES = 0x1000;

    private final GameMap oldMap;
    private final GameMap newMap;
    private final Insides from;
    private final Insides to;
    private final Console console;

    private CarryOver(Debugger old, GameMap newMap, Console console) {
        this.oldMap = old.map().orElseThrow();
        this.newMap = newMap;
        this.from = old.console().insides();
        this.to = console.insides();
        this.console = console;
    }

    /**
     * Brings a console that has just been switched on with the edited game to where the old one is, and on to the
     * end of that frame. If it says why it cannot, neither console is of any more use.
     */
    public static Optional<Restart> into(Console console, GameMap edited, Debugger old) {
        Optional<Restart> ruledOut =
                old.map().map(map -> Restart.neededBetween(map, edited)).orElse(Optional.of(Restart.NO_WAY_IN));
        if (ruledOut.isPresent()) {
            return ruledOut;
        }
        CarryOver carry = new CarryOver(old, edited, console);
        if (!old.goBackToTheTop(MOST_FRAMES_FROM_THE_TOP)) {
            return Optional.of(Restart.NO_WAY_IN);
        }
        State state = carry.oldMap
                .tops()
                .get(carry.oldMap.byteAt(carry.from.bank(), carry.from.cpu().pc()));
        return state != null && carry.enter(state) ? Optional.empty() : Optional.of(Restart.NO_WAY_IN);
    }

    private boolean enter(State state) {
        Anatomy.Labels wanted = newMap.anatomy().states().get(state);
        if (wanted == null
                || !runToAny(newMap.anatomy().states().values().stream()
                        .flatMap(labels -> Stream.of(labels.start(), labels.top()))
                        .toList())) {
            return false;
        }
        int start = newMap.addressOf(wanted.start());
        to.goTo(newMap.bankOf(start), start);
        if (!wanted.start().equals(wanted.top()) && !runToAny(List.of(wanted.top()))) {
            return false;
        }
        copyKernel();
        copyCells(state);
        return console.runFrame().endedWithVsync() && console.fault().isEmpty();
    }

    private boolean runToAny(List<String> labels) {
        Set<Integer> bytes = labels.stream().map(newMap::byteOf).collect(Collectors.toSet());
        BooleanSupplier isThere =
                () -> bytes.contains(newMap.byteAt(to.bank(), to.cpu().pc()));
        return IntStream.range(0, MOST_FRAMES_FROM_THE_TOP)
                .anyMatch(frame -> console.runUntil(isThere).isEmpty());
    }

    private void copyKernel() {
        Set<Integer> taken = newMap.anatomy().kept().stream()
                .flatMap(kept ->
                        IntStream.range(0, kept.length()).mapToObj(item -> Variables.placeOf(kept, newMap) + item))
                .collect(Collectors.toSet());
        Stream<String> places = Variables.sprites().stream().flatMap(sprite -> Stream.of(sprite + "x", sprite + "y"));
        Stream.concat(places, KERNEL_BYTES.stream()).filter(this::isNotNew).forEach(name -> copy(name, 1, taken));
        copy("score", SCORE_BYTES, taken);
        if (newMap.project().options().isDpcPlus()) {
            copy("_NUSIZ1", 9, taken);
            copyDisplayRam("PF1L", "wg_move_pages", taken);
            copyDisplayRam("BKCOLS", "", taken);
            copy("scoredata", SCORE_LINES, taken);
        } else {
            copy("rand", 1, taken);
            copy(
                    "playfield",
                    newMap.symbol("wg_rows").orElseThrow()
                            * newMap.symbol("pfwidth").orElseThrow(),
                    taken);
        }
        REGISTERS.stream()
                .filter(this::isNotNew)
                .map(name -> newMap.symbol(name).orElseThrow())
                .forEach(register -> to.writeRegister(register, from.register(register)));
    }

    /** What only the edited game uses, such as a new sprite's place, keeps the value that it starts with. */
    private boolean isNotNew(String name) {
        return oldMap.mentions(name) || !newMap.mentions(name);
    }

    /** Up to another name, or to the end. */
    private void copyDisplayRam(String first, String next, Set<Integer> taken) {
        int end = newMap.symbol(next).stream()
                .map(address -> address % DISPLAY_RAM_BYTES)
                .findFirst()
                .orElse(DISPLAY_RAM_BYTES);
        copy(first, end - kernelPlace(first, newMap), taken);
    }

    private void copy(String name, int length, Set<Integer> taken) {
        if (oldMap.symbol(name).isPresent() && newMap.symbol(name).isPresent()) {
            for (int i = 0; i < length; i++) {
                int place = kernelPlace(name, newMap) + i;
                if (!taken.contains(place)) {
                    to.write(place, from.read(kernelPlace(name, oldMap) + i));
                }
            }
        }
    }

    private void copyCells(State state) {
        Map<List<Object>, Deque<Anatomy.Kept>> old = new HashMap<>();
        Set<String> ambiguous = new HashSet<>(repeatedNames(oldMap));
        ambiguous.addAll(repeatedNames(newMap));
        oldMap.anatomy()
                .kept()
                .forEach(kept -> old.computeIfAbsent(keyOf(kept, ambiguous), first -> new ArrayDeque<>())
                        .add(kept));
        for (Anatomy.Kept kept : newMap.anatomy().kept()) {
            Anatomy.Kept was =
                    old.getOrDefault(keyOf(kept, ambiguous), new ArrayDeque<>()).poll();
            if (was != null
                    && !was.idleIn().contains(state)
                    && !kept.idleIn().contains(state)
                    && !kept.name().endsWith(Cell.IS_UP_TO_DATE)) {
                IntStream.range(0, Math.min(was.length(), kept.length())).forEach(item -> copyItem(was, kept, item));
            }
        }
    }

    private void copyItem(Anatomy.Kept was, Anatomy.Kept kept, int item) {
        int value = from.read(Variables.placeOf(was, oldMap) + item);
        int place = Variables.placeOf(kept, newMap) + item;
        int plain = was.bit().isPresent() ? value >> was.bit().getAsInt() & 1 : value;
        int bit = kept.bit().orElse(0);
        to.write(place, kept.bit().isPresent() ? (to.read(place) & ~(1 << bit)) | Math.min(plain, 1) << bit : plain);
    }

    /** A variable goes by its id, and one of Woodgrain's cells by its name and, if need be, its block. */
    private static List<Object> keyOf(Anatomy.Kept kept, Set<String> ambiguous) {
        if (kept.variable().isPresent()) {
            return List.of(kept.variable(), kept.name().endsWith(" high"));
        }
        return ambiguous.contains(kept.name()) ? List.of(kept.name(), kept.firstBlock()) : List.of(kept.name());
    }

    private static List<String> repeatedNames(GameMap map) {
        Set<String> seen = new HashSet<>();
        return map.anatomy().kept().stream()
                .filter(kept -> kept.variable().isEmpty())
                .map(Anatomy.Kept::name)
                .filter(name -> !seen.add(name))
                .toList();
    }

    /** The names for display RAM lie in the graphics bank, and only their low 12 bits count. */
    private static int kernelPlace(String name, GameMap map) {
        int address = map.symbol(name).orElseThrow();
        return map.project().options().isDpcPlus() ? address % DISPLAY_RAM_BYTES : Insides.placeOf(address);
    }
}
