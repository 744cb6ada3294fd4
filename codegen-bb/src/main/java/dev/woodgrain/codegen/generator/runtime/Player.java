package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.isClear;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;

import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;

/** A player. It is on the screen from power on if any block names it. */
public final class Player implements Feature, Mover {
    private static final int FIRST_X = 76;
    private static final List<Integer> FIRST_Y = List.of(60, 28);
    private static final int REFLECTED = 8;
    private static final Picture BLANK = Picture.of("........");

    private final Sprite sprite;
    private final SpritePair pair;
    private final Animator animator;
    private final Cell hidden;
    private final Cell flipped;
    private boolean canFlip;

    Player(Sprite sprite, SpritePair pair, List<Animation> animations) {
        this.sprite = sprite;
        this.pair = pair;
        animator = new Animator(pair.number(), animations);
        hidden = Cell.flag(sprite.label() + " hidden");
        flipped = Cell.flag(sprite.label() + " flipped");
    }

    @Override
    public Sprite sprite() {
        return sprite;
    }

    public Animator animator() {
        return animator;
    }

    public Cell colour() {
        return pair.colour();
    }

    /** The console's code for copies and width, from 0 to 7. */
    public Cell size() {
        return pair.size();
    }

    public Truth has(PlayerBlocks.Trait trait) {
        return trait == PlayerBlocks.Trait.VISIBLE ? isClear(hidden) : isSet(flipped);
    }

    public Step give(PlayerBlocks.Trait trait, Truth value) {
        canFlip |= trait == PlayerBlocks.Trait.FLIPPED;
        return trait == PlayerBlocks.Trait.VISIBLE ? set(hidden, not(value)) : set(flipped, value);
    }

    /** The width of one copy. */
    Value pixelsWide() {
        return lookUp("player widths", List.of(8, 8, 8, 8, 8, 16, 8, 32), size());
    }

    @Override
    public Stage stage() {
        return Stage.SPRITES;
    }

    @Override
    public List<Step> setUp() {
        return inOrder(
                List.of(
                        assign(x(), FIRST_X),
                        assign(y(), FIRST_Y.get(pair.number())),
                        set(hidden, false),
                        set(flipped, false)),
                animator.setUp());
    }

    @Override
    public List<Step> beforePicture() {
        Cell reflect = Hardware.named("REFP" + pair.number());
        return section(
                "Animate " + sprite.label(),
                inOrder(
                        animator.step(),
                        List.of(when(isSet(hidden), new KernelStep.ShowPlayer(pair.number(), BLANK))),
                        canFlip
                                ? List.of(assign(reflect, choose(isSet(flipped), literal(REFLECTED), literal(0))))
                                : List.of()));
    }
}
