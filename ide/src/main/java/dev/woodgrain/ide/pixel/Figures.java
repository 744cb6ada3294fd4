package dev.woodgrain.ide.pixel;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The pixels of lines and shapes. A shape is given by two opposite corners, both of which are in its box. */
final class Figures {
    private Figures() {}

    static List<Pixel> line(Pixel from, Pixel to) {
        int across = to.x() - from.x();
        int down = to.y() - from.y();
        int steps = Math.max(1, Math.max(Math.abs(across), Math.abs(down)));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step ->
                        from.moved(Math.round((float) across * step / steps), Math.round((float) down * step / steps)))
                .toList();
    }

    /** Lines from each point to the next, since a quick hand skips pixels. */
    static Set<Pixel> trail(List<Pixel> points) {
        Set<Pixel> pixels = new HashSet<>(points);
        for (int i = 1; i < points.size(); i++) {
            pixels.addAll(line(points.get(i - 1), points.get(i)));
        }
        return pixels;
    }

    static Set<Pixel> rectangle(Pixel corner, Pixel opposite) {
        Set<Pixel> pixels = new HashSet<>();
        for (int y = Math.min(corner.y(), opposite.y()); y <= Math.max(corner.y(), opposite.y()); y++) {
            pixels.addAll(line(new Pixel(corner.x(), y), new Pixel(opposite.x(), y)));
        }
        return pixels;
    }

    static Set<Pixel> ellipse(Pixel corner, Pixel opposite) {
        double middleX = (corner.x() + opposite.x()) / 2.0;
        double middleY = (corner.y() + opposite.y()) / 2.0;
        // A little short of the box, which rounds the corners off the smallest circles.
        double radiusX = Math.abs(corner.x() - middleX) + 0.4;
        double radiusY = Math.abs(corner.y() - middleY) + 0.4;
        return where(rectangle(corner, opposite), pixel -> {
            double x = Math.abs(pixel.x() - middleX);
            double y = Math.abs(pixel.y() - middleY);
            // The middle rows and columns always reach the box, however thin it is.
            return x < 1 || y < 1 || Math.hypot(x / radiusX, y / radiusY) <= 1;
        });
    }

    /** A closed trail, and all that it shuts in. */
    static Set<Pixel> polygon(List<Pixel> points) {
        Set<Pixel> edge = trail(points);
        edge.addAll(line(points.get(points.size() - 1), points.get(0)));
        Pixel corner = corner(edge, Math::min).moved(-1, -1);
        Set<Pixel> box = rectangle(corner, corner(edge, Math::max).moved(1, 1));
        box.removeAll(flood(corner, pixel -> box.contains(pixel) && !edge.contains(pixel)));
        return box;
    }

    static Set<Pixel> outline(Set<Pixel> shape) {
        return where(shape, pixel -> !shape.containsAll(neighbours(pixel)));
    }

    /** All that can be reached from a pixel by steps across and down. */
    static Set<Pixel> flood(Pixel start, Predicate<Pixel> isOpen) {
        Set<Pixel> reached = new HashSet<>();
        Deque<Pixel> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            Pixel pixel = waiting.remove();
            if (isOpen.test(pixel) && reached.add(pixel)) {
                waiting.addAll(neighbours(pixel));
            }
        }
        return reached;
    }

    /** With {@code Math::min} the top left corner of a box around pixels, with {@code Math::max} the opposite. */
    static Pixel corner(Set<Pixel> pixels, IntBinaryOperator pick) {
        return pixels.stream()
                .reduce((one, other) ->
                        new Pixel(pick.applyAsInt(one.x(), other.x()), pick.applyAsInt(one.y(), other.y())))
                .orElseThrow();
    }

    static Set<Pixel> where(Set<Pixel> pixels, Predicate<Pixel> wanted) {
        return pixels.stream().filter(wanted).collect(Collectors.toSet());
    }

    static Set<Pixel> each(Set<Pixel> pixels, UnaryOperator<Pixel> change) {
        return pixels.stream().map(change).collect(Collectors.toSet());
    }

    private static List<Pixel> neighbours(Pixel pixel) {
        return List.of(pixel.moved(-1, 0), pixel.moved(1, 0), pixel.moved(0, -1), pixel.moved(0, 1));
    }
}
