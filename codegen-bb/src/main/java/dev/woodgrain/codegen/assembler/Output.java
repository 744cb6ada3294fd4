package dev.woodgrain.codegen.assembler;

import dev.woodgrain.codegen.assembler.syntax.AssemblyError;
import dev.woodgrain.codegen.assembler.syntax.SourceLine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The ROM as one pass writes it, and the segments that say where the next byte goes. */
final class Output {
    private static final class Segment {
        private final boolean onlyReserves;
        private boolean placed;
        private long origin;
        private boolean relocated;
        private long relocatedOrigin;

        Segment(boolean onlyReserves) {
            this.onlyReserves = onlyReserves;
        }
    }

    private final Map<String, Segment> segments = new HashMap<>();
    private final List<Placement> placements = new ArrayList<>();
    private Segment segment = new Segment(false);
    private byte[] rom = new byte[4096];
    private int size;
    private long firstOrigin;
    private byte gapFill = (byte) 0xFF;
    private @Nullable AssemblyError misplaced;

    /** As in DASM, the byte that fills gaps is whatever the pass before left it at. */
    void startPass() {
        segments.clear();
        placements.clear();
        segment = new Segment(false);
        size = 0;
    }

    long address() {
        return segment.relocated ? segment.relocatedOrigin : segment.origin;
    }

    void chooseSegment(String name, boolean onlyReserves) {
        segment = segments.computeIfAbsent(name, key -> new Segment(onlyReserves));
    }

    void moveTo(long origin) {
        segment.origin = origin;
        segment.placed = true;
    }

    void fillGapsWith(long value) {
        gapFill = (byte) value;
    }

    void relocateTo(long address) {
        segment.relocated = true;
        segment.relocatedOrigin = address;
    }

    void endRelocation() {
        segment.relocated = false;
    }

    boolean onlyReserves() {
        return segment.onlyReserves;
    }

    void skip(long count) {
        segment.origin += count;
        segment.relocatedOrigin += count;
    }

    /** Writes the low bytes of a value, lowest first. */
    void write(long value, int count, SourceLine line) {
        if (!segment.onlyReserves) {
            reachOrigin();
            place(count, line);
            growTo((long) size + count);
            for (int index = 0; index < count; index++) {
                rom[size++] = (byte) (value >> (8 * index));
            }
        }
        skip(count);
    }

    /** Why the last bytes could not be written. They took up their addresses all the same, so labels stay right. */
    @Nullable
    AssemblyError takeMisplaced() {
        AssemblyError error = misplaced;
        misplaced = null;
        return error;
    }

    byte[] bytes() {
        return Arrays.copyOf(rom, size);
    }

    List<Placement> placements() {
        return List.copyOf(placements);
    }

    private void reachOrigin() {
        if (!segment.placed) {
            misplaced = new AssemblyError("These bytes have no address.", "Put a line such as 'ORG $F000' above them.");
            segment.placed = true;
        }
        if (size == 0) {
            firstOrigin = segment.origin;
        }
        long offset = segment.origin - firstOrigin;
        if (offset < size) {
            misplaced = new AssemblyError(
                    "The ROM already reaches " + (size - offset) + " bytes beyond the address that ORG gave this line.",
                    "Make what comes before it that much shorter, or move the ORG.");
            // Going on from here keeps it to one error.
            firstOrigin = segment.origin - size;
        } else if (offset > size) {
            growTo(offset);
            Arrays.fill(rom, size, (int) offset, gapFill);
            size = (int) offset;
        }
    }

    private void growTo(long needed) {
        if (needed > Limits.ROM_BYTES) {
            throw AssemblyError.fatal(
                    "The ROM would be larger than " + Limits.ROM_BYTES + " bytes.", "Check each ORG, DS and REPEAT.");
        }
        if (needed > rom.length) {
            rom = Arrays.copyOf(rom, (int) Math.max(needed, 2L * rom.length));
        }
    }

    private void place(int count, SourceLine line) {
        int last = placements.size() - 1;
        if (last >= 0) {
            Placement run = placements.get(last);
            if (run.line() == line.number()
                    && run.file().equals(line.file())
                    && run.romOffset() + run.size() == size
                    && run.address() + run.size() == address()) {
                placements.set(
                        last,
                        new Placement(run.file(), run.line(), run.romOffset(), run.address(), run.size() + count));
                return;
            }
        }
        placements.add(new Placement(line.file(), line.number(), size, (int) address(), count));
    }
}
