package dev.woodgrain.blocks.project;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A background of large pixels. One that has more rows than the screen can be scrolled through.
 *
 * @param colours of the playfield, from the top, or none. They share the picture's height evenly, so there may be one
 *     for each row, or more, or fewer
 * @param backgroundColours the same for what lies behind it, which only DPC+ shows
 * @param ownRows how many rows fill the screen in each {@link #STRIP strip}, on DPC+; or none, for the game's number
 */
public record Playfield(
        Id id,
        String name,
        Picture picture,
        List<Integer> colours,
        List<Integer> backgroundColours,
        List<Integer> ownRows)
        implements Asset {
    public static final int WIDTH = 32;
    public static final int MOST_ROWS = 256;
    /** So many columns share a byte, and on DPC+ a resolution. */
    public static final int STRIP = 8;

    public static final int STRIPS = WIDTH / STRIP;
    public static final int FIRST_COLOUR = 0x0E;

    private static final String BLANK_ROW = String.valueOf(Picture.OFF).repeat(WIDTH);

    public Playfield {
        colours = List.copyOf(colours);
        backgroundColours = List.copyOf(backgroundColours);
        ownRows = List.copyOf(ownRows);
    }

    public Playfield(Id id, String name, Picture picture) {
        this(id, name, picture, List.of(), List.of(), List.of());
    }

    /** Walls round the edge of the screen. */
    public static Playfield bordered(String name, Options options) {
        int rows = PlayfieldGrid.of(options).rows();
        String solid = String.valueOf(Picture.ON).repeat(WIDTH);
        String sides = Picture.ON + BLANK_ROW.substring(2) + Picture.ON;
        return new Playfield(
                Id.fresh(),
                name,
                new Picture(IntStream.range(0, rows)
                        .mapToObj(row -> row == 0 || row == rows - 1 ? solid : sides)
                        .toList()));
    }

    @Override
    public Playfield as(Id otherId, String otherName) {
        return new Playfield(otherId, otherName, picture, colours, backgroundColours, ownRows);
    }

    @Override
    public Optional<Picture> thumbnail() {
        return Optional.of(picture);
    }

    /** DPC+ can show whatever the standard kernel can. Background colours are kept, for a way back. */
    @Override
    public Playfield converted(Options from, Options to) {
        return to.isDpcPlus() ? this : fitted(from, to);
    }

    /** With no rows but those of the new options, and covering as much of the screen as it did under the old. */
    public Playfield fitted(Options from, Options to) {
        Playfield plain = withOwnRows(List.of());
        return plain.resampled(PlayfieldGrid.ofStrips(from, this), PlayfieldGrid.ofStrips(to, plain));
    }

    /** Stretched or squeezed from one grid for each strip to another, so that it looks as much as it can as it did. */
    public Playfield resampled(List<PlayfieldGrid> before, List<PlayfieldGrid> after) {
        if (IntStream.range(0, STRIPS)
                .allMatch(strip -> before.get(strip).rows() == after.get(strip).rows())) {
            return this;
        }
        int scaled = picture.height()
                * PlayfieldGrid.finest(after).rows()
                / PlayfieldGrid.finest(before).rows();
        int height = Math.max(1, Math.min(MOST_ROWS, scaled));
        List<String> pixels = IntStream.range(0, height)
                .mapToObj(row -> IntStream.range(0, STRIPS)
                        .mapToObj(strip -> row((2 * row + 1)
                                        * before.get(strip).rows()
                                        / (2 * after.get(strip).rows()))
                                .substring(strip * STRIP, (strip + 1) * STRIP))
                        .reduce("", String::concat))
                .toList();
        return new Playfield(
                id, name, new Picture(pixels), spread(colours, height), spread(backgroundColours, height), ownRows);
    }

    /** Below the picture, rows are blank. */
    public String row(int row) {
        return row < picture.height() ? picture.rows().get(row) : BLANK_ROW;
    }

    public Playfield withPicture(Picture changed) {
        return new Playfield(id, name, changed, colours, backgroundColours, ownRows);
    }

    public Playfield withColours(List<Integer> changed) {
        return new Playfield(id, name, picture, changed, backgroundColours, ownRows);
    }

    public Playfield withBackgroundColours(List<Integer> changed) {
        return new Playfield(id, name, picture, colours, changed, ownRows);
    }

    public Playfield withOwnRows(List<Integer> changed) {
        return new Playfield(id, name, picture, colours, backgroundColours, changed);
    }

    /** Cut off below, or filled up with blank rows in the last colours. */
    public Playfield withHeight(int height) {
        return new Playfield(
                id,
                name,
                new Picture(IntStream.range(0, height).mapToObj(this::row).toList()),
                continued(colours, height),
                continued(backgroundColours, height),
                ownRows);
    }

    /** With at least so many rows. */
    public Playfield paddedTo(int height) {
        return picture.height() < height ? withHeight(height) : this;
    }

    /** So many colours that look as these do, or none for none. */
    public static List<Integer> spread(List<Integer> colours, int count) {
        return IntStream.range(0, colours.isEmpty() ? 0 : count)
                .mapToObj(index -> colours.get((2 * index + 1) * colours.size() / (2 * count)))
                .toList();
    }

    private List<Integer> continued(List<Integer> bands, int height) {
        int count = Math.max(1, Math.min(MOST_ROWS, bands.size() * height / picture.height()));
        return bands.isEmpty()
                ? List.of()
                : IntStream.range(0, count)
                        .mapToObj(index -> bands.get(Math.min(index, bands.size() - 1)))
                        .toList();
    }
}
