package dev.woodgrain.ide.pixel;

import static java.lang.Math.floorMod;

import dev.woodgrain.blocks.project.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A picture with its colours. Each list of colours is a run of bands that share the picture's height evenly, most often
 * one band to a row. With none, the picture has the colour of its {@link Medium}.
 *
 * @param colours of the lit pixels
 * @param backgrounds of the others
 */
public record Drawing(Picture picture, List<Integer> colours, List<Integer> backgrounds) {
    public Drawing {
        colours = List.copyOf(colours);
        backgrounds = List.copyOf(backgrounds);
    }

    public static Drawing of(Picture picture) {
        return of(picture, List.of());
    }

    public static Drawing of(Picture picture, List<Integer> colours) {
        return new Drawing(picture, colours, List.of());
    }

    public static Picture pictureOf(int width, int height, Predicate<Pixel> isLit) {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < width; x++) {
                row.append(isLit.test(new Pixel(x, y)) ? Picture.ON : Picture.OFF);
            }
            rows.add(row.toString());
        }
        return new Picture(rows);
    }

    public int width() {
        return picture.width();
    }

    public int height() {
        return picture.height();
    }

    public boolean holds(Pixel pixel) {
        return pixel.x() >= 0 && pixel.x() < width() && pixel.y() >= 0 && pixel.y() < height();
    }

    public boolean isLit(Pixel pixel) {
        return holds(pixel) && picture.isLit(pixel.x(), pixel.y());
    }

    /** The colour of a row's lit pixels, if the rows have colours. */
    public OptionalInt colourOf(int row) {
        return colours.isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(colours.get(middle(row, height(), colours.size())));
    }

    /** The bands of a layer that a row reaches into. */
    public List<Integer> bandsOf(int row, Layer layer) {
        int bands = layer.of(this).size();
        return IntStream.range(row * bands / height(), ((row + 1) * bands + height() - 1) / height())
                .boxed()
                .toList();
    }

    public Drawing withPicture(Picture changed) {
        return new Drawing(changed, colours, backgrounds);
    }

    public Drawing withColours(List<Integer> changed) {
        return new Drawing(picture, changed, backgrounds);
    }

    public Drawing withBackgrounds(List<Integer> changed) {
        return new Drawing(picture, colours, changed);
    }

    /** Lights some pixels, or puts them out. Those outside the picture are passed over. */
    public Drawing with(Set<Pixel> pixels, boolean lit) {
        return redrawn(pixel -> pixels.contains(pixel) ? lit : isLit(pixel));
    }

    public Drawing redrawn(Predicate<Pixel> isLit) {
        return withPicture(pictureOf(width(), height(), isLit));
    }

    public Drawing flippedAcross() {
        return redrawn(pixel -> isLit(new Pixel(width() - 1 - pixel.x(), pixel.y())));
    }

    /** The colours go with their rows. */
    public Drawing flippedDown() {
        return redrawn(pixel -> isLit(new Pixel(pixel.x(), height() - 1 - pixel.y())))
                .withBands(bands -> rebanded(bands, bands.size(), band -> bands.size() - 1 - band));
    }

    /** What leaves on one side comes back on the other, so that nothing is lost. */
    public Drawing shifted(int right, int down) {
        return redrawn(pixel ->
                        isLit(new Pixel(floorMod(pixel.x() - right, width()), floorMod(pixel.y() - down, height()))))
                .withBands(bands -> rebanded(
                        bands, bands.size(), band -> floorMod(band - down * bands.size() / height(), bands.size())));
    }

    /** Cut off, or filled up with blank pixels, on the right and below. */
    public Drawing cropped(int width, int height) {
        return withPicture(pictureOf(width, height, this::isLit))
                .withBands(bands -> rebanded(bands, bandsFor(bands, height), band -> Math.min(band, bands.size() - 1)));
    }

    /** Stretched or squeezed. */
    public Drawing scaled(int width, int height) {
        return withPicture(pictureOf(
                        width,
                        height,
                        pixel -> picture.isLit(middle(pixel.x(), width, width()), middle(pixel.y(), height, height()))))
                .withBands(bands -> spread(bands, bandsFor(bands, height)));
    }

    public Drawing resized(int width, int height, boolean stretches) {
        return stretches ? scaled(width, height) : cropped(width, height);
    }

    /** Another's pixels and colours, as far as they fit this one's size and bands. */
    public Drawing replacedBy(Drawing other) {
        Drawing fitted = other.cropped(width(), height());
        return withPicture(fitted.picture)
                .withColours(fitted.colours.isEmpty() ? colours : spread(fitted.colours, colours.size()));
    }

    private int bandsFor(List<Integer> bands, int height) {
        return bands.isEmpty() ? 0 : Math.max(1, bands.size() * height / height());
    }

    private Drawing withBands(UnaryOperator<List<Integer>> change) {
        return new Drawing(picture, change.apply(colours), change.apply(backgrounds));
    }

    private static List<Integer> spread(List<Integer> bands, int count) {
        return rebanded(bands, count, band -> middle(band, count, bands.size()));
    }

    private static List<Integer> rebanded(List<Integer> bands, int count, IntUnaryOperator source) {
        return IntStream.range(0, count).map(source).mapToObj(bands::get).toList();
    }

    /** Which of some equal parts holds the middle of one of some other equal parts. */
    private static int middle(int part, int parts, int otherParts) {
        return (2 * part + 1) * otherParts / (2 * parts);
    }
}
