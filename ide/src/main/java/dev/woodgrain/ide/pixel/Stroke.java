package dev.woodgrain.ide.pixel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What the user is doing between a press and its release. */
sealed interface Stroke {
    /** The work as it would be if the stroke ended now. */
    Work result(Work before);

    /** Its name in the undo history. */
    Deed deed();

    /** With a tool, over the pixels. The other button of the mouse erases. */
    record OnPixels(Brush brush, List<Pixel> points, boolean erases) implements Stroke {
        OnPixels reaching(Pixel next) {
            return next.equals(last())
                    ? this
                    : new OnPixels(
                            brush,
                            Stream.concat(points.stream(), Stream.of(next)).toList(),
                            erases);
        }

        @Override
        public Work result(Work before) {
            Drawing drawing = before.drawing();
            if (brush.tool() == Tool.MOVE) {
                return before.shifted(
                        last().x() - points.get(0).x(),
                        last().y() - points.get(0).y());
            }
            if (brush.tool().selects()) {
                return new Work(
                        drawing, Selection.of(drawing, points.size() == 1 ? Set.of() : brush.pixels(points, drawing)));
            }
            return Work.on(brush.draw(points, drawing, erases));
        }

        @Override
        public Deed deed() {
            return brush.tool() == Tool.MOVE
                    ? Deed.MOVE
                    : erases || brush.tool() == Tool.ERASER ? Deed.ERASE : Deed.DRAW;
        }

        private Pixel last() {
            return points.get(points.size() - 1);
        }
    }

    /** Along a strip of colours, from one band to another. */
    record OnBands(Layer layer, int colour, int first, int last) implements Stroke {
        @Override
        public Work result(Work before) {
            List<Integer> bands = new ArrayList<>(layer.of(before.drawing()));
            Collections.fill(bands.subList(Math.min(first, last), Math.max(first, last) + 1), colour);
            return Work.on(layer.with(before.drawing(), bands));
        }

        @Override
        public Deed deed() {
            return Deed.COLOUR;
        }
    }
}
