package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Values.bitOr;
import static dev.woodgrain.codegen.generator.program.Values.hex;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Step;
import java.util.List;

/** The colour and size registers that a player shares with its missile. The kernel overwrites both in every frame. */
final class SpritePair implements Feature, Width {
    private static final List<Integer> FIRST_COLOURS = List.of(0x1C, 0x9A);

    private final int number;
    private final Cell colour;
    private final Cell size;
    private final Cell missileWidth;

    SpritePair(int number) {
        this.number = number;
        colour = Cell.number("player " + number + " colour");
        size = Cell.number("player " + number + " size");
        missileWidth = Cell.number("missile " + number + " width");
    }

    int number() {
        return number;
    }

    Cell colour() {
        return colour;
    }

    Cell size() {
        return size;
    }

    @Override
    public Cell widthBits() {
        return missileWidth;
    }

    @Override
    public List<Step> applyWidth() {
        return List.of();
    }

    @Override
    public Stage stage() {
        return Stage.REGISTERS;
    }

    @Override
    public List<Step> setUp() {
        return List.of(assign(colour, hex(FIRST_COLOURS.get(number))), assign(size, 0));
    }

    @Override
    public List<Step> beforePicture() {
        return section(
                "Colour and size of player " + number + " and its missile, which the kernel forgets",
                List.of(
                        assign(Hardware.named("COLUP" + number), colour),
                        assign(Hardware.named("NUSIZ" + number), bitOr(missileWidth, size))));
    }
}
