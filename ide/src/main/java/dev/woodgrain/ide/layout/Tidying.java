package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.catalogue.CommentBlocks;
import dev.woodgrain.blocks.edit.BlockEdits;
import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Sets a project's stacks out in columns: those that they stand in already, or else new ones. Stacks for one event run
 * in reading order, so that order is kept.
 */
public final class Tidying {
    /** The width that the whole should have, for each pixel of its height. */
    private static final double ASPECT = 1.3;

    /** A column is wider than its stacks, so that a longer name does not run into the next. */
    private static final double ROOM_TO_GROW = 1.08;

    private static final int UNDER_NOTE = 12;
    private static final int RAGGED_EDGE = 3 * Sizes.GUTTER;

    /** A stack, and the note that stands just above it and so belongs to it. */
    private record Group(Optional<Pile> note, Pile pile) {
        int noteHeight() {
            return note.map(above -> (int) above.column().height() + UNDER_NOTE).orElse(0);
        }

        double width() {
            return Math.max(
                    pile.column().width(),
                    note.map(above -> above.column().width()).orElse(0.0));
        }
    }

    private record Seat(Group group, int column, int y) {
        /** The highest that a stack can be in a column, and still be read after this one. */
        int nextIn(int other) {
            return y + (other > column ? 0 : 1);
        }
    }

    private Tidying() {}

    /** Where a stack is and how large, with what it holds. */
    public static Area areaOf(Stack stack, Project project, Ruler ruler) {
        Measurer measurer = new Measurer(ruler);
        measurer.useNamesOf(project);
        return measurer.pile(stack).area();
    }

    public static Project tidy(Project project, Ruler ruler) {
        List<Group> groups = groups(new Measurer(ruler).sheet(project));
        List<Integer> edges = leftEdgesOf(groups);
        boolean standInColumns = edges.size() > 1 && groups.size() >= 2 * edges.size();
        return tidy(project, standInColumns ? seatAt(edges, groups) : seat(groups, columnsFor(groups)));
    }

    /** One for each run of stacks that start about equally far across. */
    private static List<Integer> leftEdgesOf(List<Group> groups) {
        List<Integer> edges = new ArrayList<>();
        groups.stream().map(group -> group.pile().stack().x()).sorted().forEach(x -> {
            if (edges.isEmpty() || x - edges.get(edges.size() - 1) > RAGGED_EDGE) {
                edges.add(x);
            }
        });
        return edges;
    }

    private static int columnsFor(List<Group> groups) {
        double height = groups.stream()
                .mapToDouble(group -> group.pile().column().height() + Sizes.GUTTER)
                .sum();
        double width = groups.stream().mapToDouble(Group::width).average().orElse(0) + Sizes.GUTTER;
        return Math.max(1, (int) Math.round(Math.sqrt(ASPECT * height / width)));
    }

    private static Project tidy(Project project, List<Seat> seats) {
        int[] lefts = new int[seats.stream().mapToInt(Seat::column).max().orElse(0) + 2];
        seats.forEach(seat -> lefts[seat.column() + 1] =
                Math.max(lefts[seat.column() + 1], (int) (seat.group().width() * ROOM_TO_GROW)));
        Arrays.setAll(lefts, column -> (column == 0 ? 0 : lefts[column - 1]) + lefts[column] + Sizes.GUTTER);
        Map<Id, Stack> moved = new HashMap<>();
        for (Seat seat : seats) {
            Group group = seat.group();
            move(group.pile(), lefts[seat.column()], seat.y(), moved);
            group.note().ifPresent(note -> move(note, lefts[seat.column()], seat.y() - group.noteHeight(), moved));
        }
        return BlockEdits.replaceStacks(project, moved);
    }

    /** Each stack goes to the shortest column, but never before the previous one in reading order. */
    private static List<Seat> seat(List<Group> groups, int columns) {
        int[] bottoms = new int[columns];
        List<Seat> seats = new ArrayList<>();
        for (Group group : groups) {
            int column = IntStream.range(0, columns)
                    .reduce((best, other) -> bottoms[other] < bottoms[best] ? other : best)
                    .orElseThrow();
            int y = bottoms[column] + Sizes.GUTTER + group.noteHeight();
            if (!seats.isEmpty()) {
                y = Math.max(y, seats.get(seats.size() - 1).nextIn(column));
            }
            seats.add(new Seat(group, column, y));
            bottoms[column] = y + (int) group.pile().column().height();
        }
        return seats;
    }

    /** Each stack stays in its column, and moves up as far as the previous one for its event lets it. */
    private static List<Seat> seatAt(List<Integer> edges, List<Group> groups) {
        int[] bottoms = new int[edges.size()];
        Map<String, Seat> lastByEvent = new HashMap<>();
        List<Seat> seats = new ArrayList<>();
        for (Group group : groups) {
            Stack stack = group.pile().stack();
            int column = (int) edges.stream().filter(edge -> edge <= stack.x()).count() - 1;
            Optional<String> event = Crowding.eventOf(stack.top());
            int y = Math.max(
                    bottoms[column] + Sizes.GUTTER + group.noteHeight(),
                    event.map(lastByEvent::get).map(last -> last.nextIn(column)).orElse(0));
            Seat seat = new Seat(group, column, y);
            event.ifPresent(key -> lastByEvent.put(key, seat));
            seats.add(seat);
            bottoms[column] = y + (int) group.pile().column().height();
        }
        return seats;
    }

    private static List<Group> groups(Sheet sheet) {
        List<Pile> piles = sheet.inReadingOrder();
        List<Pile> notes =
                new ArrayList<>(piles.stream().filter(Tidying::isNote).toList());
        List<Group> groups = new ArrayList<>();
        for (Pile pile : piles) {
            Area above = new Area(pile.stack().x(), pile.stack().y() - Sizes.GUTTER, Sizes.GUTTER, Sizes.GUTTER);
            Optional<Pile> note = notes.stream()
                    .filter(candidate -> !isNote(pile) && candidate.area().overlaps(above))
                    .findFirst();
            note.ifPresent(taken -> {
                notes.removeIf(other -> BlockTree.isSame(other, taken));
                groups.removeIf(group -> BlockTree.isSame(group.pile(), taken));
            });
            groups.add(new Group(note, pile));
        }
        return groups;
    }

    private static boolean isNote(Pile pile) {
        return pile.stack().blocks().stream().allMatch(CommentBlocks.COMMENT::isTypeOf);
    }

    private static void move(Pile pile, int x, int y, Map<Id, Stack> moved) {
        moved.put(pile.stack().top().id(), new Stack(x, y, pile.stack().blocks()));
    }
}
