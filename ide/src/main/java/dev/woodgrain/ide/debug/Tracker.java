package dev.woodgrain.ide.debug;

import dev.woodgrain.codegen.basic.LineMap;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.board.Insides;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Follows the processor at each instruction: which line it runs, who called that, and what each cycle was for. */
final class Tracker {
    private static final int JSR = 0x20;
    private static final int RTS = 0x60;
    private static final int PHA = 0x48;
    private static final int PHP = 0x08;
    private static final int STACK_BOTTOM = 0x80;

    /**
     * A call that has not returned.
     *
     * @param stackPointer just after the call
     */
    record Call(
            int line,
            int source,
            int stackPointer,
            @Nullable Call outer) {
        int depth() {
            return outer == null ? 1 : outer.depth() + 1;
        }

        Call translated(GameMap from, GameMap to) {
            int same = to.translate(line, from);
            return new Call(same, to.sourceOf(same), stackPointer, outer == null ? null : outer.translated(from, to));
        }
    }

    /**
     * All that must be kept to go on tracking from some moment.
     *
     * @param atTop the last cycle at which the game set out from the top of a frame loop, or -1
     */
    record State(
            int line,
            int source,
            int lineElsewhere,
            long atTop,
            @Nullable Call call) {
        static final State AT_POWER_ON = new State(0, 0, 0, -1, null);

        /** For another map of the same ROM. */
        State translated(GameMap from, GameMap to) {
            int same = to.translate(line, from);
            return new State(
                    same,
                    to.sourceOf(same),
                    to.translate(lineElsewhere, from),
                    atTop,
                    call == null ? null : call.translated(from, to));
        }
    }

    private final GameMap map;
    private final Console console;
    private final Insides insides;
    private final Ledger ledger;
    private final int startUp;
    private final int stackFloor;
    private final int[] stackOfSource;
    private final BitSet tops = new BitSet();

    private int line;
    private int source;
    private int lineElsewhere;
    private @Nullable Call call;
    private long atTop;
    private boolean isAtTop;
    private int opcode;
    private long cycle;
    private int lineThatRan;
    private int sourceThatRan;
    private boolean arrived;
    private int overwritten;

    Tracker(GameMap map, Console console) {
        this.map = map;
        this.console = console;
        this.insides = console.insides();
        this.ledger = new Ledger(map.sources());
        int start = map.symbol("start").orElseThrow();
        this.startUp = map.byteAt(map.bankOf(start), start);
        this.stackFloor = Variables.highestInConsole(map) + 1;
        this.stackOfSource = map.sources().stream()
                .mapToInt(each ->
                        each instanceof Source.OfBlock ? map.stackOf(each).hashCode() : 0)
                .toArray();
        map.tops().keySet().forEach(tops::set);
        resume(State.AT_POWER_ON);
    }

    State state() {
        return new State(line, source, lineElsewhere, atTop, call);
    }

    /** Goes on from where the console now is. */
    void resume(State state) {
        line = state.line();
        source = state.source();
        lineElsewhere = state.lineElsewhere();
        atTop = state.atTop();
        isAtTop = false;
        call = state.call();
        opcode = insides.nextOpcode();
        cycle = console.cycles();
        arrived = false;
        ledger.clear();
    }

    /** Takes note of the instruction that has just run. */
    void follow() {
        ledger.charge(source, (int) (console.cycles() - cycle), call == null ? 0 : call.depth());
        ledger.noteWrite(insides.registerWritten(), insides);
        atTop = isAtTop ? cycle : atTop;
        cycle = console.cycles();
        lineThatRan = line;
        sourceThatRan = source;
        watchStack();
        int stackPointer = insides.cpu().stackPointer();
        if (opcode == JSR) {
            call = new Call(line, source, stackPointer, call);
        }
        for (Call left = call; opcode == RTS && left != null && stackPointer > left.stackPointer(); left = call) {
            line = left.line();
            source = left.source();
            call = left.outer();
        }
        opcode = insides.nextOpcode();
        findLine(stackPointer);
    }

    /** Closes the accounts of the run that has just ended. */
    FrameCost endFrame(Frame frame) {
        // A cartridge that has stopped lets time pass with no instruction.
        ledger.charge(source, (int) (console.cycles() - cycle), 0);
        cycle = console.cycles();
        return ledger.close(frame, sourceThatRan);
    }

    /** Whether the next instruction is the first of its line. */
    boolean hasArrived() {
        return arrived;
    }

    /** The line of the next instruction, or of the one that called the kernel. */
    int line() {
        return line;
    }

    int lineThatRan() {
        return lineThatRan;
    }

    Source sourceThatRan() {
        return map.sources().get(sourceThatRan);
    }

    /** The place at which the last instruction has mixed up the stack and a variable, or {@link Insides#NOWHERE}. */
    int overwritten() {
        return overwritten;
    }

    private void watchStack() {
        int place = insides.placeWritten();
        overwritten = Insides.NOWHERE;
        if (place == Insides.NOWHERE || line == 0) {
            return;
        }
        if (opcode == JSR || opcode == PHA || opcode == PHP) {
            // A call pushes two bytes, and the first is the nearer to the stack.
            overwritten = place >= STACK_BOTTOM && place < stackFloor
                    ? Math.min(place + (opcode == JSR ? 1 : 0), stackFloor - 1)
                    : Insides.NOWHERE;
        } else if (call != null && place > call.stackPointer() && place <= call.stackPointer() + 2) {
            overwritten = place;
        }
    }

    private void findLine(int stackPointer) {
        int romByte = map.byteAt(insides.bank(), insides.cpu().pc());
        int[] lines = opcode == Insides.NOWHERE ? new int[0] : map.linesAt(romByte);
        arrived = false;
        isAtTop = tops.get(romByte);
        if (romByte == startUp) {
            line = 0;
            source = 0;
            call = null;
        } else if (lines.length > 0) {
            int next = LineMap.lineRunning(lines, line);
            arrived = map.begins(next, romByte);
            if (arrived) {
                forgetAbandonedCalls(stackPointer);
            }
            moveTo(next);
        }
    }

    private void forgetAbandonedCalls(int stackPointer) {
        while (call != null && stackPointer > call.stackPointer()) {
            call = call.outer();
        }
    }

    private void moveTo(int next) {
        if (next != line) {
            int own = map.sourceOf(next);
            if (stackOfSource[source] != 0 && stackOfSource[own] != stackOfSource[source]) {
                lineElsewhere = map.worksForCaller(line) ? lineElsewhere : line;
            }
            source = map.worksForCaller(next) && call != null ? call.source() : own;
            line = next;
        }
    }
}
