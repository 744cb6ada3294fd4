package dev.woodgrain.codegen.generator.playfield;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Values.bitAnd;
import static dev.woodgrain.codegen.generator.program.Values.bitXor;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A copy of one playfield row, a byte for each strip of eight columns, which is quicker to work on than its pixels. */
final class Row {
    private static final int SUPERCHIP_PORTS_APART = 128;
    /** Woodgrain's other routines leave these four fetchers alone between pictures. */
    private static final int FIRST_FETCHER = 3;

    private final List<Cell> strips;
    private final Features features;
    private final PlayfieldGeometry geometry;

    Row(Features features) {
        this(features, "strip");
    }

    Row(Features features, String name) {
        strips = cells(name);
        this.features = features;
        geometry = PlayfieldGeometry.in(features);
    }

    static List<Cell> cells(String name) {
        return eachStrip(strip -> Cell.number(name + " " + strip));
    }

    static <T> List<T> eachStrip(IntFunction<T> part) {
        return IntStream.range(0, Playfield.STRIPS).mapToObj(part).toList();
    }

    /** The byte that shows a strip of a picture's row. The console draws every other strip from its low bit. */
    private static int byteOf(String pixels, int strip) {
        int bits = 0;
        for (int pixel = 0; pixel < Playfield.STRIP; pixel++) {
            if (pixels.charAt(strip * Playfield.STRIP + pixel) == Picture.ON) {
                bits |= strip % 2 == 0 ? 0x80 >> pixel : 1 << pixel;
            }
        }
        return bits;
    }

    /** The bits of a strip that are in the columns from one to just before another, neither of them above 32. */
    static Value mask(int strip, Value from, Value end) {
        List<Integer> onward = IntStream.rangeClosed(0, Playfield.WIDTH)
                .mapToObj(column -> byteOf(
                        String.valueOf(Picture.OFF).repeat(column)
                                + String.valueOf(Picture.ON).repeat(Playfield.WIDTH - column),
                        strip))
                .toList();
        String name = "strip " + strip + " from column";
        return bitXor(lookUp(name, onward, from), lookUp(name, onward, end));
    }

    Cell strip(int strip) {
        return strips.get(strip);
    }

    /** What reading it and writing it back take together. */
    int cycles() {
        return !features.isDpcPlus() ? 80 : geometry.bufferRows() == 1 ? 110 : 260;
    }

    List<Step> read(Value row) {
        if (features.isDpcPlus()) {
            return inOrder(
                    pointAt(geometry.bufferRow(row)), eachStrip(strip -> assign(strip(strip), port(strip, "DATA"))));
        }
        Preparation first = new Preparation();
        Assembly lines = Assembly.of("playfield/read-row").reading("Row", cell(row, first));
        return first.then(naming(lines::writing, lines));
    }

    /** Takes it from a picture in the cartridge. */
    List<Step> readFrom(String name, List<String> picture, Value row) {
        return eachStrip(strip -> assign(
                strip(strip),
                lookUp(
                        name + " strip " + strip,
                        picture.stream().map(pixels -> byteOf(pixels, strip)).toList(),
                        row)));
    }

    List<Step> write(Value row) {
        Preparation first = new Preparation();
        if (!features.isDpcPlus()) {
            Assembly lines = Assembly.of("playfield/write-row")
                    .reading("Row", cell(row, first))
                    .with("Port", features.hasSuperchip() ? SUPERCHIP_PORTS_APART : 0);
            return first.then(naming(lines::reading, lines));
        }
        if (geometry.bufferRows() == 1) {
            return inOrder(pointAt(row), eachStrip(strip -> assign(port(strip, "WRITE"), strip(strip))));
        }
        Value held = first.hold(row);
        Value start = first.hold(geometry.firstBufferRow(held));
        Cell count = first.copy(plus(minus(geometry.lastBufferRow(held), start), 1), "buffer rows", false);
        first.add(pointAt(start));
        return first.then(eachStrip(strip -> Assembly.of("playfield/fill-rows")
                .reading("Strip", strip(strip))
                .reading("Count", count)
                .with("Fetcher", FIRST_FETCHER + strip)
                .step()));
    }

    /** Writes it where a row was just read. */
    List<Step> writeBack(Value row) {
        return features.isDpcPlus() && geometry.bufferRows() == 1
                ? eachStrip(strip -> assign(port(strip, "PUSH"), strip(strip)))
                : write(row);
    }

    /** Moves it by a column. Bit 7 of the carry comes in at one end, and gets the pixel that leaves at the other. */
    Step shift(boolean leftwards, Cell carry) {
        Assembly lines = Assembly.of(leftwards ? "playfield/shift-left" : "playfield/shift-right")
                .changing("Carry", carry);
        return naming(lines::changing, lines);
    }

    /** Moves it round by a column. */
    List<Step> turn(boolean leftwards) {
        Cell carry = Cell.nameless();
        return List.of(assign(carry, endStrip(leftwards)), shift(leftwards, carry));
    }

    /** On DPC+, moves so many buffer rows round by a column where they are, which is far quicker than one by one. */
    static List<Step> turnInPlace(Value first, int count, boolean leftwards) {
        Assembly lines = Assembly.of("playfield/turn-rows").with("Rows", count);
        for (int place = 0; place < Playfield.STRIPS; place++) {
            int strip = leftwards ? place : Playfield.STRIPS - 1 - place;
            lines.withName("Read" + place, port(strip, "DATA").name())
                    .withName("Push" + place, port(strip, "PUSH").name());
        }
        return inOrder(pointAt(first), List.of(lines.step()));
    }

    /** The strip whose bit 7 is the pixel at one end. */
    Cell endStrip(boolean left) {
        return strip(left ? 0 : Playfield.STRIPS - 1);
    }

    /** Not 0 if any pixel from one column to just before another is on. */
    Value within(Value from, Value end) {
        return eachStrip(strip -> bitAnd(mask(strip, from, end), strip(strip))).stream()
                .reduce(Values::bitOr)
                .orElseThrow();
    }

    private Step naming(BiConsumer<String, Cell> use, Assembly lines) {
        IntStream.range(0, Playfield.STRIPS).forEach(strip -> use.accept("Strip" + strip, strip(strip)));
        return lines.step();
    }

    private static List<Step> pointAt(Value bufferRow) {
        Preparation first = new Preparation();
        return first.then(Assembly.of("playfield/point-at-row")
                .reading("Row", cell(bufferRow, first))
                .step());
    }

    private static Cell cell(Value value, Preparation first) {
        return value instanceof Cell cell ? cell : first.copy(value, "", false);
    }

    private static Cell port(int strip, String use) {
        return Hardware.fetcher(FIRST_FETCHER + strip, use);
    }
}
