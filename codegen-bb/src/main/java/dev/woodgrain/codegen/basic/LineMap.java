package dev.woodgrain.codegen.basic;

import dev.woodgrain.codegen.basic.link.Linked;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Which line of Basic each of the program's bytes came from. A line may have several runs of bytes, or none: the
 * optimiser leaves nothing of a line that has no effect, nor of a {@code goto} that other jumps can go past.
 *
 * @param runs every byte once, with the line that it was made for
 * @param shared bytes that also do the work of another line, whose own copy was merged with them
 * @param foldedCalls for each line of a subroutine that is run into, not called, the line of its one {@code gosub};
 *     no return address on the stack tells of that call
 */
public record LineMap(List<Run> runs, List<Run> shared, Map<Integer, Integer> foldedCalls) {
    /**
     * Neighbouring bytes from one line of Basic. Lines and banks count from 1.
     *
     * @param address where the first byte was assembled; the console sees only its low 13 bits
     */
    public record Run(int basicLine, int firstAssemblyLine, int lastAssemblyLine, int bank, int address, int size) {}

    public LineMap {
        runs = List.copyOf(runs);
        shared = List.copyOf(shared);
        foldedCalls = Map.copyOf(foldedCalls);
    }

    static LineMap of(List<Linked.Piece> pieces, Map<Integer, Integer> foldedCalls) {
        List<Run> runs = new ArrayList<>();
        Map<Integer, List<Run>> shared = new TreeMap<>();
        for (Linked.Piece piece : pieces) {
            extend(runs, piece.basicLine(), piece);
            for (int line : piece.otherLines()) {
                extend(shared.computeIfAbsent(line, unused -> new ArrayList<>()), line, piece);
            }
        }
        return new LineMap(runs, shared.values().stream().flatMap(List::stream).toList(), foldedCalls);
    }

    /** The bytes that do a line's work, its own first. */
    public List<Run> of(int basicLine) {
        return Stream.concat(runs.stream(), shared.stream())
                .filter(run -> run.basicLine() == basicLine)
                .toList();
    }

    /**
     * Which of the lines that share an instruction it is running for. The jump or call into shared bytes counts as the
     * first line that they stand in for, so it is the nearest one from there down.
     *
     * @param previous the answer for the instruction before
     */
    public static int lineRunning(int[] lines, int previous) {
        int nearest = lines[0];
        for (int other : lines) {
            nearest = Integer.compareUnsigned(other - previous, nearest - previous) < 0 ? other : nearest;
        }
        return nearest;
    }

    private static void extend(List<Run> runs, int line, Linked.Piece piece) {
        Run run = new Run(line, piece.assemblyLine(), piece.assemblyLine(), piece.bank(), piece.address(), 0);
        if (!runs.isEmpty()) {
            Run last = runs.get(runs.size() - 1);
            if (last.basicLine() == line
                    && last.bank() == run.bank()
                    && last.address() + last.size() == run.address()) {
                run = runs.remove(runs.size() - 1);
            }
        }
        runs.add(new Run(
                line,
                run.firstAssemblyLine(),
                piece.assemblyLine(),
                run.bank(),
                run.address(),
                run.size() + piece.size()));
    }
}
