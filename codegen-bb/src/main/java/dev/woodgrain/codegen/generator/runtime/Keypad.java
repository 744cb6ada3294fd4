package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.constant;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.hex;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A keypad. A row takes long to answer, so it looks at one of the four in each frame. */
public final class Keypad implements Feature {
    private static final int ROWS = 4;
    private static final int COLUMNS = 3;

    /** Turns of a loop of 5 cycles: time for the row to settle, and for the paddle pins to charge. */
    private static final int WAIT = 96;

    private static final int BLANKED = 0x02;

    private final Features features;
    private final int port;
    private final Cell row;
    private final List<Cell> keys;
    private final Cell number;

    private Keypad(Features features, int port) {
        this.features = features;
        this.port = port;
        Cast cast = Cast.alone("keypad " + port);
        row = cast.number("row");
        keys = IntStream.rangeClosed(1, ROWS * COLUMNS)
                .mapToObj(key -> cast.flag("key " + key))
                .toList();
        number = cast.number("key");
    }

    public static Keypad in(Features features, int port) {
        return features.link(Keypad.class, port, () -> new Keypad(features, port));
    }

    /** Keys count from 1, in reading order. */
    public Truth isDown(int key) {
        return isSet(keys.get(key - 1));
    }

    /** The first that is down, or 0. */
    public Value number() {
        return number;
    }

    @Override
    public Stage stage() {
        return Stage.CONTROLS;
    }

    @Override
    public List<Step> setUp() {
        return inOrder(
                List.of(assign(row, 0), assign(number, 0)),
                keys.stream().map(key -> set(key, false)).toList());
    }

    @Override
    public List<Step> afterPicture() {
        int firstPin = port == 0 ? ROWS : 0;
        List<Integer> rowPins = IntStream.range(0, ROWS)
                .mapToObj(index -> Value.BYTE_MASK - (1 << (firstPin + index)))
                .toList();
        List<Step> select = List.of(
                assign(row, masked(plus(row, 1), ROWS - 1)),
                assign(Hardware.named("SWACNT"), hex(0x0F << firstPin)),
                assign(Hardware.named("SWCHA"), lookUp("keypad rows", rowPins, row)),
                // The standard kernel leaves the paddle pins grounded, and two columns come in on those.
                assign(Hardware.named("VBLANK"), hex(BLANKED)),
                Assembly.of("keypad-wait").with("Turns", WAIT).step());
        Step read = new Step.Switch(
                row,
                IntStream.range(0, ROWS)
                        .mapToObj(index -> new Step.Switch.Case(index, readRow(index)))
                        .toList());
        List<Step> release = List.of(
                assign(Hardware.named("SWACNT"), 0),
                when(
                        constant(features.target().has(Program.Need.PADDLES)),
                        assign(Hardware.named("VBLANK"), hex(Paddles.EMPTIED))));
        return section("Look at one row of keypad " + port, inOrder(select, List.of(read), release, firstDown()));
    }

    private List<Step> readRow(int index) {
        List<Integer> inputs = List.of(2 * port, 2 * port + 1, 4 + port);
        return IntStream.range(0, COLUMNS)
                .mapToObj(column -> set(
                        keys.get(index * COLUMNS + column),
                        not(new Truth.Bit(Hardware.named("INPT" + inputs.get(column)), Byte.SIZE - 1))))
                .toList();
    }

    private List<Step> firstDown() {
        List<Step> steps = new ArrayList<>(List.of(assign(number, 0)));
        for (int key = keys.size(); key > 0; key--) {
            steps.add(when(isDown(key), assign(number, key)));
        }
        return steps;
    }
}
