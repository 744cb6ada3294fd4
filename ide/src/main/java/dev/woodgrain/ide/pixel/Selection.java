package dev.woodgrain.ide.pixel;

import dev.woodgrain.blocks.project.Picture;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * A part of a drawing, lifted off the rest, so that it can pass over other pixels and over the edge without loss.
 *
 * @param area never empty
 * @param lit those of the area that are lit
 * @param under what is left when it has moved away
 */
record Selection(Set<Pixel> area, Set<Pixel> lit, Drawing under) {
    static Optional<Selection> of(Drawing drawing, Set<Pixel> wanted) {
        Set<Pixel> area = Figures.where(wanted, drawing::holds);
        return area.isEmpty()
                ? Optional.empty()
                : Optional.of(new Selection(area, Figures.where(area, drawing::isLit), drawing.with(area, false)));
    }

    /** A picture from elsewhere, laid over a drawing with its top left corner at a pixel. */
    static Selection over(Drawing drawing, Drawing laid, Pixel corner) {
        Set<Pixel> area = Figures.rectangle(new Pixel(0, 0), new Pixel(laid.width() - 1, laid.height() - 1));
        return new Selection(area, Figures.where(area, laid::isLit), drawing).moved(corner.x(), corner.y());
    }

    Drawing drawing() {
        return under.with(lit, true);
    }

    Pixel corner() {
        return Figures.corner(area, Math::min);
    }

    /** What is lit in it, in the smallest picture that holds the area. */
    Picture picture() {
        Pixel first = corner();
        Pixel last = Figures.corner(area, Math::max);
        return Drawing.pictureOf(
                last.x() - first.x() + 1,
                last.y() - first.y() + 1,
                pixel -> lit.contains(pixel.moved(first.x(), first.y())));
    }

    Selection moved(int right, int down) {
        return each(pixel -> pixel.moved(right, down));
    }

    Selection flippedAcross() {
        int ends = corner().x() + Figures.corner(area, Math::max).x();
        return each(pixel -> new Pixel(ends - pixel.x(), pixel.y()));
    }

    Selection flippedDown() {
        int ends = corner().y() + Figures.corner(area, Math::max).y();
        return each(pixel -> new Pixel(pixel.x(), ends - pixel.y()));
    }

    Selection inverted() {
        return new Selection(area, Figures.where(area, pixel -> !lit.contains(pixel)), under);
    }

    Selection emptied() {
        return new Selection(area, Set.of(), under);
    }

    private Selection each(UnaryOperator<Pixel> change) {
        return new Selection(Figures.each(area, change), Figures.each(lit, change), under);
    }
}
