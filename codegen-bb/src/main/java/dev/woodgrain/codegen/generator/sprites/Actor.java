package dev.woodgrain.codegen.generator.sprites;

import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Rewriter;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import java.util.List;
import java.util.Optional;

/**
 * One sprite as a block names it: a member of a cast.
 *
 * @param picking works the member out, where a socket gives its number
 * @param exists false for a number that is outside the range
 */
public record Actor(Mover mover, Value member, List<Step> picking, Truth exists) {
    public static Actor of(Mover mover, Value member) {
        return new Actor(mover, member, List.of(), Truths.TRUE);
    }

    /** Whichever member a loop over the cast has got to. */
    public static Actor each(Mover mover) {
        return of(mover, mover.cast().member());
    }

    public static Actor numbered(Player players, Value number) {
        Preparation picking = new Preparation();
        Cell member = picking.copy(minus(number, players.first()), "", false);
        return new Actor(
                players,
                member,
                picking.then(),
                new Truth.Below(member, players.cast().size()));
    }

    /** Whether it is known which sprite it is when the game is built. */
    public boolean isFixed() {
        return member instanceof Value.Literal;
    }

    /** Which it is, if that is fixed. */
    public Optional<Sprite> sprite() {
        return Values.fixed(member).stream().mapToObj(mover.members()::get).findFirst();
    }

    /** For the parts of a formula that {@link #guard} goes round as a whole. */
    public Rewriter binding() {
        return mover.cast().at(member);
    }

    /** The steps that were written for any member, for this one. */
    public List<Step> does(List<Step> steps) {
        return guard(binding().steps(steps));
    }

    public List<Step> does(Step step) {
        return does(List.of(step));
    }

    public Value gives(Value value) {
        return guard(binding().value(value));
    }

    public Truth is(Truth truth) {
        return guard(binding().truth(truth));
    }

    public List<Step> guard(List<Step> steps) {
        return picking.isEmpty() ? steps : inOrder(picking, List.of(when(exists, steps)));
    }

    public Value guard(Value value) {
        return picking.isEmpty() ? value : new Value.After(picking, choose(exists, value, literal(0)));
    }

    public Truth guard(Truth truth) {
        return picking.isEmpty() ? truth : new Truth.After(picking, and(exists, truth));
    }

    /** False if both are one and the same sprite. */
    public Truth isNot(Actor other) {
        return mover == other.mover ? Truths.not(Truths.equal(member, other.member)) : Truths.TRUE;
    }

    public Box box() {
        return mover.box().map(binding());
    }

    public Truth isShown() {
        return binding().truth(mover.isShown());
    }
}
