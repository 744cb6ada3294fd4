package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Values.hex;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;
import java.util.stream.IntStream;

/** The paddles that a game reads. The kernel measures one in each frame, so several take turns. */
final class Paddles implements Feature {
    /** The beam is off, and the paddles' capacitors are grounded. */
    static final int EMPTIED = 0x82;

    private static final Cell CHOSEN = Hardware.named("currentpaddle");
    private static final Cell READING = Hardware.named("paddle");

    private final List<Integer> paddles;
    private final List<Cell> positions;

    /** The paddles are in rising order. */
    Paddles(List<Integer> paddles) {
        this.paddles = paddles;
        positions = paddles.stream()
                .map(paddle -> Cell.number("paddle " + paddle + " position"))
                .toList();
    }

    Value position(int paddle) {
        return paddles.size() == 1 ? READING : positions.get(paddles.indexOf(paddle));
    }

    @Override
    public Stage stage() {
        return Stage.CONTROLS;
    }

    @Override
    public List<Step> setUp() {
        // Otherwise the first reading would depend on how long the game took to start.
        return inOrder(
                List.of(assign(Hardware.named("VBLANK"), hex(EMPTIED)), assign(CHOSEN, paddles.get(0))),
                positions.stream().map(position -> assign(position, 0)).toList());
    }

    @Override
    public List<Step> afterPicture() {
        if (paddles.size() == 1) {
            return List.of();
        }
        List<Step.Switch.Case> turns = IntStream.range(0, paddles.size())
                .mapToObj(turn -> new Step.Switch.Case(
                        paddles.get(turn),
                        List.of(
                                assign(positions.get(turn), READING),
                                assign(CHOSEN, paddles.get((turn + 1) % paddles.size())))))
                .toList();
        return section(
                "Keep this paddle's position, and measure the next in the next frame",
                List.of(new Step.Switch(CHOSEN, turns)));
    }
}
