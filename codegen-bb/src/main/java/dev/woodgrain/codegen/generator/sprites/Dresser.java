package dev.woodgrain.codegen.generator.sprites;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isClear;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The steps that give the kernel's player 0 or 1 the picture and the row colours that a {@link Player} should show. */
final class Dresser {
    static final Picture BLANK = Picture.of("........");

    /** How many different places each effect can start at; both are powers of two. */
    private static final int NOISE_STARTS = 32;

    private static final int RAINBOW_STARTS = 16;

    private static final int NOISE_SEED = 2600;

    private final Screen screen;
    private final Player player;
    private final int target;
    private final Function<Picture, List<Step>> rightHalf;
    private final Optional<PlainColours> plainColours;
    private final Cell hasOwnColours = Cell.number("own colours");

    /**
     * @param rightHalf shows that half of a picture, which is blank unless the picture is wide
     * @param plainColours present if the kernel takes a colour for each row of this player
     */
    Dresser(
            Screen screen,
            Player player,
            int target,
            Function<Picture, List<Step>> rightHalf,
            Optional<PlainColours> plainColours) {
        this.screen = screen;
        this.player = player;
        this.target = target;
        this.rightHalf = rightHalf;
        this.plainColours = plainColours;
    }

    /** The most rows that it ever shows. */
    static int mostRows(Player player) {
        return Math.max(
                player.mostNoiseRows(),
                player.animator().possible().mapToInt(Animation::height).max().orElseThrow());
    }

    List<Step> picture() {
        return inOrder(
                List.of(assign(hasOwnColours, 0)),
                player.animator().step(this::sharedColours, this::frame),
                player.noise().isUsed() ? List.of(when(player.noise().isOn(), noise())) : List.of());
    }

    /** Follows {@link #picture}. The given steps run whenever it has set the pointer to the colours. */
    List<Step> colours(List<Step> passOn) {
        if (plainColours.isEmpty()) {
            return List.of();
        }
        Paint paint = player.paint();
        List<Step> repaint = inOrder(
                List.of(when(equal(hasOwnColours, 0), plainColours.get().give(paint))),
                passOn,
                List.of(set(paint.isApplied(), true)));
        return inOrder(
                paint.rainbow().isUsed() ? List.of(when(paint.rainbow().isOn(), rainbow())) : List.of(),
                List.of(when(isClear(paint.isApplied()), repaint)));
    }

    /**
     * The console can mirror a picture by itself, but not two halves as one, and DPC+ looks for collisions in the
     * picture as it is stored. Those get a second picture.
     */
    private List<Step> frame(Animation animation, Animation.Frame frame) {
        Picture picture = frame.picture();
        Picture mirrored = map(picture, row -> new StringBuilder(row).reverse().toString());
        boolean needsMirrored = player.canFlip()
                && (screen.isDpcPlus() || picture.width() == Animation.WIDE)
                && !mirrored.equals(picture);
        List<Step> shape = needsMirrored
                ? List.of(new Step.If(player.has(PlayerBlocks.Trait.FLIPPED), halves(mirrored), halves(picture)))
                : halves(picture);
        return sharesColours(animation) ? shape : inOrder(shape, ownColours(frame.colours()));
    }

    private List<Step> sharedColours(Animation animation) {
        return sharesColours(animation) ? ownColours(animation.frames().get(0).colours()) : List.of(repaint());
    }

    private static boolean sharesColours(Animation animation) {
        return animation.frames().stream()
                        .map(Animation.Frame::colours)
                        .distinct()
                        .count()
                == 1;
    }

    private Step repaint() {
        return set(player.paint().isApplied(), false);
    }

    private List<Step> halves(Picture picture) {
        Picture drawn = new Picture(screen.lines(picture.rows()));
        return inOrder(
                rightHalf.apply(
                        drawn.width() == Animation.WIDE ? map(drawn, row -> row.substring(Animation.WIDTH)) : BLANK),
                List.of(new KernelStep.ShowPlayer(target, map(drawn, row -> row.substring(0, Animation.WIDTH)))));
    }

    private List<Step> ownColours(List<Integer> rows) {
        return plainColours.isEmpty() || rows.isEmpty()
                ? List.of()
                : List.of(new KernelStep.ShowPlayerColours(target, screen.lines(rows)), assign(hasOwnColours, 1));
    }

    /** It has a table of its own, since the game's code would differ from one compiler to another. */
    private List<Step> noise() {
        Random random = new Random(NOISE_SEED);
        List<String> rows = Stream.generate(() -> random.ints(Animation.WIDTH, 0, 2)
                        .mapToObj(bit -> String.valueOf(bit == 0 ? Picture.OFF : Picture.ON))
                        .collect(Collectors.joining()))
                .limit(NOISE_STARTS + player.mostNoiseRows())
                .toList();
        // A jump of several rows in each frame looks like new noise, where one row would look like scrolling.
        Value firstRow = masked(player.noise().firstRow(frames -> times(frames, 9)), NOISE_STARTS - 1);
        return inOrder(
                halves(new Picture(rows)),
                Pointer.toPicture(target).advance(times(firstRow, screen.stepsInRow()), screen),
                List.of(
                        assign(
                                Hardware.named("player" + target + "height"),
                                screen.isDpcPlus() ? times(player.noiseRows(), 2) : minus(player.noiseRows(), 1)),
                        when(not(equal(hasOwnColours, 0)), repaint()),
                        assign(hasOwnColours, 0),
                        set(player.isDressed(), false)));
    }

    private List<Step> rainbow() {
        List<Integer> colours = IntStream.range(0, RAINBOW_STARTS + mostRows(player))
                .mapToObj(row -> row % RAINBOW_STARTS * 0x10 + 0x0A)
                .toList();
        Value firstRow = masked(player.paint().rainbow().firstRow(frames -> dividedBy(frames, 2)), RAINBOW_STARTS - 1);
        return inOrder(
                ownColours(colours),
                Pointer.toColours(target).advance(times(firstRow, screen.stepsInRow()), screen),
                List.of(repaint(), set(player.isDressed(), false)));
    }

    private static Picture map(Picture picture, UnaryOperator<String> row) {
        return new Picture(picture.rows().stream().map(row).toList());
    }
}
