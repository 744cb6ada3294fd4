package dev.woodgrain.ide.debug;

import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.emulator.board.Insides;
import dev.woodgrain.ide.files.Game;
import java.util.List;
import java.util.stream.IntStream;

/** Where a game's sprites and playfield lie in the television's picture, by its pixels and rows. */
public final class Geometry {
    /** Round one sprite, or its first copy. */
    public record Box(String name, int left, int top, int width, int height) {}

    /** The row at which the playfield begins. */
    private static final int TOP = 11;

    private static final int TOP_ON_DPC_PLUS = 13;
    private static final int LOWER_ON_PAL = 29;
    private static final int NUSIZ0 = 0x04;
    private static final int NUSIZ1 = 0x05;
    private static final int CTRLPF = 0x0A;
    private static final int PLAYER_WIDTH = 8;
    private static final List<Integer> STRETCHES = List.of(1, 1, 1, 1, 1, 2, 1, 4);

    private final GameMap map;
    private final boolean isDpcPlus;
    private final List<String> sprites;
    private final PlayfieldGrid grid;
    private final int top;

    Geometry(GameMap map, Tv tv) {
        this.map = map;
        isDpcPlus = map.symbol("player9x").isPresent();
        sprites = Variables.spritesIn(map);
        grid = map.game() instanceof Game.Blocks
                ? PlayfieldGrid.of(map.project().options())
                : gridOfProgram();
        top = (isDpcPlus ? TOP_ON_DPC_PLUS : TOP) + (tv == Tv.PAL ? LOWER_ON_PAL : 0);
    }

    /** The rows of the picture at which those of the playfield begin, and last the one below it. */
    public List<Integer> rowEdges() {
        return IntStream.rangeClosed(0, grid.rows())
                .mapToObj(row -> top + Math.min(grid.topOf(row), grid.bottom()) * step())
                .toList();
    }

    /** The x that puts a player's left edge on a pixel. */
    public int xAt(int pixel) {
        return isDpcPlus ? pixel : pixel + 1;
    }

    /** The y that puts a player's top on a row, on DPC+; on the standard kernel, its foot. */
    public int yAt(int row) {
        return Math.floorDiv(row - top, step()) + (isDpcPlus ? 0 : 1);
    }

    /** As the next picture will have them. The console is between two frames. */
    List<Box> boxes(Insides insides) {
        return sprites.stream()
                .map(sprite -> boxOf(sprite, insides))
                .filter(box -> box.height() > 0 && box.top() + box.height() > top)
                .filter(box -> box.top() < top + grid.bottom() * step())
                .toList();
    }

    /** A kernel has no time to start every sprite on the same line or pixel. */
    private Box boxOf(String sprite, Insides insides) {
        boolean isPlayer = sprite.startsWith("player");
        int size = sizeOf(sprite, insides);
        int width = isPlayer ? PLAYER_WIDTH * STRETCHES.get(size & 7) : 1 << (size >> 4 & 3);
        int inset = (isPlayer ? (width > PLAYER_WIDTH ? -1 : 0) : 1) + xAt(0);
        int left = read(sprite + "x", insides) - inset;
        int y = read(sprite + "y", insides);
        int height = read(sprite + "height", insides);
        if (isDpcPlus) {
            return new Box(
                    Variables.nameOf(sprite), left, top + y - (sprite.equals("missile1") ? 1 : 0), width, height);
        }
        int foot = y + (sprite.equals("ball") ? 1 : 0);
        int firstLine = (foot - height - 1) * step() + (sprite.equals("missile0") ? 1 : 0);
        return new Box(Variables.nameOf(sprite), left, top + firstLine, width, (height + 1) * step());
    }

    private int sizeOf(String sprite, Insides insides) {
        if (isDpcPlus && sprite.matches("player[1-9]|missile1")) {
            return read(sprite.endsWith("1") ? "_NUSIZ1" : sprite.replace("player", "NUSIZ"), insides);
        }
        return insides.register(sprite.equals("ball") ? CTRLPF : sprite.endsWith("0") ? NUSIZ0 : NUSIZ1);
    }

    private int read(String name, Insides insides) {
        return map.symbol(name).stream()
                .map(Insides::placeOf)
                .map(insides::read)
                .findFirst()
                .orElse(0);
    }

    /** A DPC+ program sets the height of its rows as it runs, so it is shown as one row. */
    private PlayfieldGrid gridOfProgram() {
        if (isDpcPlus) {
            return new PlayfieldGrid(1, PlayfieldGrid.DPC_PLUS_LINES, 1);
        }
        int rows = Math.max(1, map.symbol("pfres").orElse(PlayfieldGrid.USUAL_ROWS + 1) - 1);
        return new PlayfieldGrid(rows, map.symbol("pfrowheight").orElse(PlayfieldGrid.usualHeight(rows)), 1);
    }

    /** The scanlines in one step of a sprite's y. */
    private int step() {
        return isDpcPlus ? 1 : 2;
    }
}
