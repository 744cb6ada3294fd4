package dev.woodgrain.codegen.generator.playfield;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.either;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Values.bitOr;
import static dev.woodgrain.codegen.generator.program.Values.bitXor;
import static dev.woodgrain.codegen.generator.program.Values.hex;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.blocks.catalogue.ScrollBlocks;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import java.util.List;

/** Shows every other picture a line lower. One byte counts the frames, and its bit 7 is clear for a lower picture. */
public final class Shake implements Feature {
    private static final int STILL = 0x80;

    private final boolean isDpcPlus;
    private final Cell state;

    private Shake(boolean isDpcPlus) {
        this.isDpcPlus = isDpcPlus;
        state = isDpcPlus ? Cell.number("shake") : Hardware.named("shakescreen");
    }

    public static Shake in(Features features) {
        return features.link(Shake.class, "", () -> new Shake(features.isDpcPlus()));
    }

    /** It keeps the bit, so that it shakes even if it is started anew in every frame. */
    public Step start(Value frames) {
        return assign(state, bitOr(masked(state, STILL), smaller(frames, literal(ScrollBlocks.LONGEST_SHAKE))));
    }

    @Override
    public Stage stage() {
        return Stage.SHAKE;
    }

    @Override
    public boolean goesWithEveryPicture() {
        return true;
    }

    @Override
    public List<Step> setUp() {
        return List.of(assign(state, hex(STILL)));
    }

    @Override
    public List<Step> beforePicture() {
        return section(
                "Shake the screen",
                List.of(either(
                        equal(masked(state, STILL - 1), 0),
                        assign(state, hex(STILL)),
                        assign(state, bitXor(minus(state, 1), hex(STILL))))));
    }

    /** The DPC+ kernel cannot shake, but it goes by the console's timer, which can be put back. */
    @Override
    public List<Step> vblank() {
        return ifLower("playfield/lower-picture");
    }

    @Override
    public List<Step> afterPicture() {
        return ifLower("playfield/shorten-overscan");
    }

    private List<Step> ifLower(String file) {
        return isDpcPlus ? List.of(when(less(state, STILL), Assembly.of(file).step())) : List.of();
    }
}
