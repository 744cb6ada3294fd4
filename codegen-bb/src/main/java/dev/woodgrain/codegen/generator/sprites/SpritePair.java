package dev.woodgrain.codegen.generator.sprites;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.constant;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Values.bitOr;
import static dev.woodgrain.codegen.generator.program.Values.choose;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Width;
import java.util.List;
import java.util.function.Supplier;

/** The colour and size registers that player 0 or 1 shares with its missile. The kernel forgets them in every frame. */
final class SpritePair implements Feature, Width {
    private final Features features;
    private final int number;
    private final Actor own;
    private final Supplier<Actor> drawn;
    private final Cell missileWidth;
    private final Cell missileColour;

    /** What is drawn is its own player, unless that lends its place to the right half of another. */
    SpritePair(Features features, int number, Actor own, Supplier<Actor> drawn) {
        this.features = features;
        this.number = number;
        this.own = own;
        this.drawn = drawn;
        missileWidth = Cell.number("missile " + number + " width");
        missileColour = Cell.number("missile " + number + " colour");
    }

    Value missileColour() {
        Paint paint = playerOf(own).paint();
        return own.gives(choose(isSet(paint.missileDiffers()), missileColour, paint.colour()));
    }

    List<Step> setMissileColour(Value colour) {
        return own.does(
                List.of(assign(missileColour, colour), set(playerOf(own).paint().missileDiffers(), true)));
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
    public List<Step> beforePicture() {
        Actor player = drawn.get();
        Value size = bitOr(missileWidth, player.gives(playerOf(player).drawnSize()));
        List<Step> steps = features.isDpcPlus()
                ? List.of(
                        assign(Hardware.named("COLUM" + number), missileColour()),
                        when(constant(number == 0), assign(Hardware.named("NUSIZ0"), size)))
                : List.of(
                        assign(
                                Hardware.named("COLUP" + number),
                                player.gives(playerOf(player).paint().colour())),
                        assign(Hardware.named("NUSIZ" + number), size));
        return section("Colour and size of player " + number + " and its missile, which the kernel forgets", steps);
    }

    private static Player playerOf(Actor actor) {
        return (Player) actor.mover();
    }
}
