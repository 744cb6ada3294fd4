package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Values.bitOr;
import static dev.woodgrain.codegen.generator.program.Values.hex;
import static dev.woodgrain.codegen.generator.program.Values.literal;

import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Colours;
import dev.woodgrain.codegen.generator.program.DisplayRam;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The registers for the background, and those that the playfield shares with the ball. None can be read back. */
public final class PlayfieldLook implements Feature, Width {
    /** Where the DPC+ kernel finds the colour of the first row. It stays there unless told to move on. */
    private static final int PLAYFIELD_COLOURS = 0xA08;

    private static final int BACKGROUND_COLOURS = 0xBA5;
    private static final int MIRRORED = 0x01;
    private static final int IN_FRONT = 0x04;

    private final Cell background = Cell.number("background colour");
    private final Cell colour = Cell.number("playfield colour");
    private final Cell ballWidth = Cell.number("ball width");
    private final Cell priority = Cell.number("playfield priority");
    private final Options options;
    private final BooleanSupplier hasBars;

    PlayfieldLook(Options options, BooleanSupplier hasBars) {
        this.options = options;
        this.hasBars = hasBars;
    }

    public Cell colourOf(PlayfieldBlocks.Layer layer) {
        return layer == PlayfieldBlocks.Layer.BACKGROUND ? background : colour;
    }

    public List<Step> setColour(PlayfieldBlocks.Layer layer, Value value) {
        Preparation first = new Preparation();
        Value held = first.hold(value);
        first.add(show(layer, held));
        return first.then(assign(colourOf(layer), held));
    }

    /** Shows the colour that is in a layer's cell. */
    public List<Step> apply(PlayfieldBlocks.Layer layer) {
        return show(layer, colourOf(layer));
    }

    public List<Step> setInFront(boolean inFront) {
        return inOrder(List.of(assign(priority, inFront ? IN_FRONT : 0)), applyWidth());
    }

    /** Writes the registers again, after something else has drawn with them. */
    public List<Step> restore() {
        return options.isDpcPlus()
                ? applyWidth()
                : inOrder(
                        apply(PlayfieldBlocks.Layer.BACKGROUND), apply(PlayfieldBlocks.Layer.PLAYFIELD), applyWidth());
    }

    @Override
    public Cell widthBits() {
        return ballWidth;
    }

    @Override
    public List<Step> applyWidth() {
        return List.of(assign(Hardware.named("CTRLPF"), control()));
    }

    /** What is in CTRLPF. */
    public Value control() {
        // The kernel draws the playfield's right half by way of the mirror, which must stay on.
        return bitOr(ballWidth, bitOr(priority, literal(MIRRORED)));
    }

    @Override
    public Stage stage() {
        return Stage.REGISTERS;
    }

    @Override
    public List<Step> setUp() {
        return inOrder(
                List.of(assign(background, hex(0)), assign(priority, 0)),
                setColour(PlayfieldBlocks.Layer.PLAYFIELD, hex(Playfield.FIRST_COLOUR)));
    }

    @Override
    public List<Step> beforePicture() {
        return hasBars.getAsBoolean() && !options.isDpcPlus()
                ? section(
                        "The bars have overwritten the playfield's colour",
                        List.of(assign(Hardware.named("COLUPF"), colour)))
                : List.of();
    }

    private List<Step> show(PlayfieldBlocks.Layer layer, Value shown) {
        boolean isBackground = layer == PlayfieldBlocks.Layer.BACKGROUND;
        return options.isDpcPlus()
                ? DisplayRam.write(
                        isBackground ? BACKGROUND_COLOURS : PLAYFIELD_COLOURS,
                        literal(0),
                        Colours.shownOn(options.television(), shown))
                : List.of(assign(Hardware.named(isBackground ? "COLUBK" : "COLUPF"), shown));
    }
}
