package dev.woodgrain.ide.pixel;

import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.FileKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** A picture from a paint program, and the way from it to the console's pixels and colours. */
public final class Original {
    /** What people draw on, when they do not leave the background clear: black, white and magenta. */
    private static final List<Integer> PAPERS = List.of(0x000000, 0xFFFFFF, 0xFF00FF);
    /** A paper must cover at least one part in so many. */
    private static final int LEAST_PAPER = 10;
    /** Each new pixel is judged by at most so many old ones across, and as many down. */
    private static final int SAMPLES = 4;

    private static final int SAMPLES_FOR_THE_BACKGROUND = 128;

    private final Bitmap bitmap;
    private final Optional<Cutting> data;
    private final int background;
    private final int grain;

    private Original(Bitmap bitmap, Optional<Cutting> data) {
        this.bitmap = bitmap;
        this.data = data;
        background = findBackground();
        grain = findGrain();
    }

    public static Original read(Path file) throws FileFault {
        if (FileKind.SPRITE.isKindOf(file)) {
            List<Drawing> frames = SpriteFile.read(file);
            int width = frames.get(0).width();
            List<Cut> cuts = IntStream.range(0, frames.size())
                    .mapToObj(index ->
                            new Cut(index * width, 0, width, frames.get(0).height()))
                    .toList();
            return new Original(Bitmap.sheet(frames, Medium.WHITE), Optional.of(new Cutting(cuts, List.of())));
        }
        return new Original(Bitmap.read(file), Cutting.beside(file));
    }

    public Bitmap bitmap() {
        return bitmap;
    }

    /** Whether the file says where its frames are, so that the user need not. */
    public boolean isCutAlready() {
        return data.isPresent();
    }

    /** Takes a picture for a sheet if it is wider than it is high, and a whole number of frames wide. */
    public Fit guess(ImportTarget target) {
        Cut whole = cuts(1, 1).get(0);
        int scale = scaleFor(whole, target.widths().get(0));
        int columns = whole.width() / scale;
        int lines = whole.height() / scale;
        boolean canBeSheet = !isCutAlready() && target.mostFrames() > 1 && lines <= target.mostRows();
        boolean isOneFrame = target.widths().contains(columns) && !(canBeSheet && lines < columns);
        int width = isOneFrame ? columns : target.widths().get(0);
        int across = canBeSheet && columns % width == 0 && lines < columns ? columns / width : 1;
        int rows = columns / across <= width ? lines : Math.round((float) lines * width / columns);
        return new Fit(
                across,
                1,
                width,
                Math.max(target.leastRows(), Math.min(target.mostRows(), rows)),
                false,
                target.takesColours() && hasColours());
    }

    /** The height that keeps the shape of a frame, for when the user has cut the sheet another way. */
    public int rowsFor(Fit fit) {
        Cut cut = cuts(fit.across(), fit.down()).get(0);
        return Math.max(1, (int) Math.round(cut.height() / step(cut, fit)));
    }

    /** Left to right, then top to bottom. */
    public List<Cut> cuts(int across, int down) {
        return data.map(Cutting::cuts)
                .orElseGet(() -> IntStream.range(0, across * down)
                        .mapToObj(index -> new Cut(
                                index % across * bitmap.width() / across,
                                index / across * bitmap.height() / down,
                                Math.max(1, bitmap.width() / across),
                                Math.max(1, bitmap.height() / down)))
                        .toList());
    }

    /** The first so many frames, without the blank ones that fill up the last row of a sheet. */
    public Imported fitted(Fit fit, int mostFrames) {
        List<Drawing> frames = new ArrayList<>(cuts(fit.across(), fit.down()).stream()
                .limit(mostFrames)
                .map(cut -> fitted(cut, fit))
                .toList());
        while (fit.down() > 1 && frames.size() > 1 && isBlank(frames.get(frames.size() - 1))) {
            frames.remove(frames.size() - 1);
        }
        return new Imported(frames, data.map(Cutting::durations).orElse(List.of()));
    }

    private Drawing fitted(Cut cut, Fit fit) {
        double across = step(cut, fit);
        double down = (double) cut.height() / fit.rows();
        Function<Pixel, int[]> ink = pixel -> {
            int[] samples = samples(cut, pixel, across, down, SAMPLES);
            int[] lit = IntStream.of(samples)
                    .filter(colour -> Colours.areAlike(colour, background) == fit.swapped())
                    .toArray();
            return pixel.x() * across < cut.width() && 2 * lit.length >= samples.length ? lit : new int[0];
        };
        Picture picture = Drawing.pictureOf(fit.width(), fit.rows(), pixel -> ink.apply(pixel).length > 0);
        return Drawing.of(picture, fit.coloured() ? rowColours(fit, ink) : List.of());
    }

    /** A blank row takes the colour of the one above, so that what is drawn in it later can be seen. */
    private static List<Integer> rowColours(Fit fit, Function<Pixel, int[]> ink) {
        List<OptionalInt> found = IntStream.range(0, fit.rows())
                .mapToObj(y -> Colours.commonest(IntStream.range(0, fit.width())
                        .flatMap(x -> IntStream.of(ink.apply(new Pixel(x, y))))
                        .filter(colour -> colour != Bitmap.CLEAR)))
                .toList();
        int above = found.stream().flatMapToInt(OptionalInt::stream).findFirst().orElse(PAPERS.get(1));
        List<Integer> colours = new ArrayList<>();
        for (OptionalInt row : found) {
            above = row.orElse(above);
            colours.add(Colours.nearestOfTheConsole(above));
        }
        return colours;
    }

    /** How many old pixels a new one is wide. A frame that is too narrow is not stretched, but leaves columns blank. */
    private double step(Cut cut, Fit fit) {
        return Math.max((double) cut.width() / fit.width(), scaleFor(cut, fit.width()));
    }

    /** The enlargement that leaves a whole number of frames. Blocky art can seem larger than it was made. */
    private int scaleFor(Cut cut, int width) {
        return IntStream.iterate(grain, scale -> scale > 0, scale -> scale - 1)
                .filter(scale -> grain % scale == 0 && cut.width() % (scale * width) == 0)
                .findFirst()
                .orElse(grain);
    }

    private int[] samples(Cut cut, Pixel pixel, double across, double down, int most) {
        int columns = (int) Math.min(most, Math.ceil(across));
        int rows = (int) Math.min(most, Math.ceil(down));
        int[] samples = new int[columns * rows];
        Arrays.setAll(
                samples,
                index -> bitmap.colourAt(
                        cut.x() + (int) (across * (pixel.x() + (index % columns + 0.5) / columns)),
                        cut.y() + (int) (down * (pixel.y() + (Math.floorDiv(index, columns) + 0.5) / rows))));
        return samples;
    }

    private int[] overview() {
        Cut whole = new Cut(0, 0, bitmap.width(), bitmap.height());
        return samples(whole, new Pixel(0, 0), whole.width(), whole.height(), SAMPLES_FOR_THE_BACKGROUND);
    }

    private int findBackground() {
        int[] all = overview();
        if (IntStream.of(all).anyMatch(colour -> colour == Bitmap.CLEAR)
                || IntStream.of(all).distinct().count() == 1) {
            return Bitmap.CLEAR;
        }
        ToIntFunction<Integer> share = paper -> (int) IntStream.of(all)
                .filter(colour -> Colours.areAlike(colour, paper))
                .count();
        return PAPERS.stream()
                .max(Comparator.comparingInt(share))
                .filter(paper -> share.applyAsInt(paper) * LEAST_PAPER >= all.length)
                .orElseGet(() -> Colours.commonest(IntStream.of(all)).orElseThrow());
    }

    /** By how much the picture was enlarged: its colour changes only at multiples of this. */
    private int findGrain() {
        int found = commonFactor(bitmap.width(), bitmap.height());
        for (int y = 0; y < bitmap.height() && found > 1; y++) {
            for (int x = 0; x < bitmap.width(); x++) {
                found = bitmap.colourAt(x, y) == bitmap.colourAt(x - 1, y) ? found : commonFactor(found, x);
                found = bitmap.colourAt(x, y) == bitmap.colourAt(x, y - 1) ? found : commonFactor(found, y);
            }
        }
        return found;
    }

    /** Black and white art is better left to take the colour that the game gives it. */
    private boolean hasColours() {
        return IntStream.of(overview())
                .filter(colour -> colour != Bitmap.CLEAR && !Colours.areAlike(colour, background))
                .anyMatch(
                        colour -> !Colours.areAlike(colour, PAPERS.get(0)) && !Colours.areAlike(colour, PAPERS.get(1)));
    }

    private static boolean isBlank(Drawing drawing) {
        return drawing.picture().rows().stream().allMatch(row -> row.indexOf(Picture.ON) < 0);
    }

    private static int commonFactor(int one, int other) {
        return other == 0 ? one : commonFactor(other, one % other);
    }
}
