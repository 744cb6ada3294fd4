package dev.woodgrain.ide.scene;

import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.Staging;
import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.project.Actor;
import dev.woodgrain.blocks.project.Actor.Part;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Scene;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A scene as the console shows it at power on: a colour for each pixel of each scanline of the play area. */
final class StagePicture {
    static final int WIDTH = Actor.SCREEN_WIDTH;

    /** What the first two players have until something gives them another colour. */
    private static final List<Integer> FIRST_COLOURS = List.of(0x1C, 0x9A);
    /** The console draws these over the others. */
    private static final List<Part> FRONT = List.of(Part.MISSILE_0, Part.PLAYER_0);

    private final Scene scene;
    private final Staging staging;
    private final int[] colours;
    private final int[] playfieldColours;

    StagePicture(Scene scene, Project project) {
        this.scene = scene;
        staging = new Staging(project);
        colours = new int[WIDTH * staging.lines()];
        playfieldColours = new int[staging.lines()];
        Arrays.fill(colours, scene.background().orElse(0));
        Arrays.fill(playfieldColours, scene.playfieldColour().orElse(Playfield.FIRST_COLOUR));
        scene.playfield()
                .flatMap(id -> AssetEdits.find(project, id, Playfield.class))
                .ifPresent(this::paint);
        backToFront(scene, staging).stream().filter(actor -> !actor.hidden()).forEach(this::paint);
    }

    /** The actors that the kernel has, each where it is shown. */
    static List<Actor> backToFront(Scene scene, Staging staging) {
        return scene.actors().stream()
                .filter(actor -> staging.has(actor.part()))
                .sorted(Comparator.comparingInt((Actor actor) -> FRONT.indexOf(actor.part()))
                        .thenComparing(Actor::part, Comparator.reverseOrder()))
                .map(staging::settled)
                .toList();
    }

    int lines() {
        return playfieldColours.length;
    }

    int colourAt(int x, int line) {
        return colours[line * WIDTH + x];
    }

    private void paint(Playfield playfield) {
        Options options = staging.project().options();
        List<PlayfieldGrid> strips = PlayfieldGrid.ofStrips(options, playfield);
        PlayfieldGrid finest = PlayfieldGrid.finest(options, playfield);
        for (int line = 0; line < lines(); line++) {
            int y = line / staging.step();
            double down = (double) y
                    * finest.perRows()
                    / finest.units()
                    / playfield.picture().height();
            if (options.isDpcPlus()
                    && scene.background().isEmpty()
                    && !playfield.backgroundColours().isEmpty()) {
                Arrays.fill(colours, line * WIDTH, (line + 1) * WIDTH, band(playfield.backgroundColours(), down));
            }
            if (scene.playfieldColour().isEmpty() && !playfield.colours().isEmpty()) {
                playfieldColours[line] = band(playfield.colours(), down);
            }
            boolean isBlank =
                    !options.isDpcPlus() && options.blankLines() && line + 1 == 2 * finest.topOf(finest.rowAt(y) + 1);
            for (int column = 0; column < Playfield.WIDTH && !isBlank; column++) {
                int row = strips.get(column / Playfield.STRIP).rowAt(y);
                if (playfield.row(row).charAt(column) == Picture.ON) {
                    paint(PlayfieldGrid.leftOf(column), line, PlayfieldGrid.COLUMN_WIDTH, playfieldColours[line]);
                }
            }
        }
    }

    private void paint(Actor actor) {
        Optional<Actor> player = playerOf(actor.part()).flatMap(scene::actor);
        for (int offset : player.map(staging::sizeOf).map(StagePicture::copies).orElse(List.of(0))) {
            for (int down = 0; down < staging.heightOf(actor) && actor.y() + down < lines(); down++) {
                if (actor.part().isPlayer()) {
                    paintPlayer(actor, actor.x() + offset, down);
                } else {
                    int line = actor.y() + down;
                    int colour = actor.part() == Part.BALL ? playfieldColours[line] : colourOf(actor);
                    paint(actor.x() + offset, line, staging.widthOf(actor), colour);
                }
            }
        }
    }

    private void paintPlayer(Actor actor, int left, int down) {
        Animation.Frame frame = staging.frameOf(actor);
        int row = down / Staging.LINES_IN_A_ROW;
        int colour =
                frame.colours().isEmpty() ? colourOf(actor) : frame.colours().get(row);
        int stretch = staging.stretchOf(actor);
        int width = frame.picture().width();
        for (int x = 0; x < width; x++) {
            if (frame.picture().isLit(actor.flipped() ? width - 1 - x : x, row)) {
                paint(left + x * stretch, actor.y() + down, stretch, colour);
            }
        }
    }

    /** What passes the right edge comes back on the left. */
    private void paint(int left, int line, int width, int colour) {
        IntStream.range(left, left + width).forEach(x -> colours[line * WIDTH + x % WIDTH] = colour);
    }

    private int colourOf(Actor actor) {
        Part player = playerOf(actor.part()).orElseThrow();
        OptionalInt own = staging.hasOwnColour(actor.part()) ? actor.colour() : OptionalInt.empty();
        int first = FIRST_COLOURS.get(player == Part.PLAYER_0 ? 0 : 1);
        return own.orElse(
                scene.actor(player).map(owner -> owner.colour().orElse(first)).orElse(first));
    }

    /** The player whose copies and colour a part shares. */
    private static Optional<Part> playerOf(Part part) {
        return switch (part) {
            case BALL -> Optional.empty();
            case MISSILE_0 -> Optional.of(Part.PLAYER_0);
            case MISSILE_1 -> Optional.of(Part.PLAYER_1);
            default -> Optional.of(part);
        };
    }

    private static List<Integer> copies(PlayerBlocks.Size size) {
        return switch (size) {
            case ONE_COPY, DOUBLE, QUADRUPLE -> List.of(0);
            case TWO_CLOSE -> List.of(0, 16);
            case TWO_MEDIUM -> List.of(0, 32);
            case TWO_WIDE -> List.of(0, 64);
            case THREE_CLOSE -> List.of(0, 16, 32);
            case THREE_MEDIUM -> List.of(0, 32, 64);
        };
    }

    private static int band(List<Integer> bands, double down) {
        return bands.get(Math.min(bands.size() - 1, (int) (down * bands.size() + 1e-9)));
    }
}
