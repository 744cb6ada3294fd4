package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Values.bitOr;
import static dev.woodgrain.codegen.generator.program.Values.hex;
import static dev.woodgrain.codegen.generator.program.Values.literal;

import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The registers for the background, and those that the playfield shares with the ball. None can be read back. */
public final class PlayfieldLook implements Feature, Width {
    private static final int FIRST_COLOUR = 0x0E;
    private static final int MIRRORED = 0x01;
    private static final int IN_FRONT = 0x04;

    private final Cell background = Cell.number("background colour");
    private final Cell colour = Cell.number("playfield colour");
    private final Cell ballWidth = Cell.number("ball width");
    private final Cell priority = Cell.number("playfield priority");
    private final BooleanSupplier hasBars;

    PlayfieldLook(BooleanSupplier hasBars) {
        this.hasBars = hasBars;
    }

    public Value colourOf(PlayfieldBlocks.Layer layer) {
        return layer == PlayfieldBlocks.Layer.BACKGROUND ? background : colour;
    }

    public List<Step> setColour(PlayfieldBlocks.Layer layer, Value value) {
        Preparation first = new Preparation();
        Value held = first.hold(value);
        return layer == PlayfieldBlocks.Layer.BACKGROUND
                ? first.then(assign(Hardware.named("COLUBK"), held), assign(background, held))
                : first.then(assign(Hardware.named("COLUPF"), held), assign(colour, held));
    }

    public List<Step> setInFront(boolean inFront) {
        return inOrder(List.of(assign(priority, inFront ? IN_FRONT : 0)), applyWidth());
    }

    /** Writes the registers again, after something else has drawn with them. */
    public List<Step> restore() {
        return inOrder(
                List.of(assign(Hardware.named("COLUBK"), background), assign(Hardware.named("COLUPF"), colour)),
                applyWidth());
    }

    @Override
    public Cell widthBits() {
        return ballWidth;
    }

    @Override
    public List<Step> applyWidth() {
        // The kernel draws the playfield's right half by way of the mirror, which must stay on.
        return List.of(assign(Hardware.named("CTRLPF"), bitOr(ballWidth, bitOr(priority, literal(MIRRORED)))));
    }

    @Override
    public Stage stage() {
        return Stage.REGISTERS;
    }

    @Override
    public List<Step> setUp() {
        return inOrder(
                List.of(assign(background, hex(0)), assign(priority, 0)),
                setColour(PlayfieldBlocks.Layer.PLAYFIELD, hex(FIRST_COLOUR)));
    }

    @Override
    public List<Step> beforePicture() {
        return hasBars.getAsBoolean()
                ? section(
                        "The bars have overwritten the playfield's colour",
                        List.of(assign(Hardware.named("COLUPF"), colour)))
                : List.of();
    }
}
