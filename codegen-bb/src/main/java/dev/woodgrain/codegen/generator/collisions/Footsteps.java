package dev.woodgrain.codegen.generator.collisions;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.not;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.runtime.Cast;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Leeway;
import dev.woodgrain.codegen.generator.sprites.Actor;
import dev.woodgrain.codegen.generator.sprites.Mover;
import java.util.List;
import java.util.function.IntSupplier;

/** The last two places in which a sprite was clear of the playfield. */
public final class Footsteps implements Feature {
    private final Mover mover;
    private final Contact contact;
    private final Cell lastX;
    private final Cell lastY;
    private final Cell olderX;
    private final Cell olderY;
    private final Cell hasBeenClear;

    private Footsteps(Features features, Mover mover, int rows) {
        this.mover = mover;
        Cast cast = mover.cast();
        lastX = cast.number("free x");
        lastY = cast.number("free y");
        olderX = cast.number("older x");
        olderY = cast.number("older y");
        hasBeenClear = cast.flag("was free");
        // A sprite that is where it last was free has no move to undo, so a crowded game spares itself that look.
        Truth isAtRest = and(isSet(hasBeenClear), and(Truths.equal(mover.x(), lastX), Truths.equal(mover.y(), lastY)));
        contact = Leeway.isIn(features)
                ? Contact.withPlayfield(features, Actor.each(mover), rows, not(isAtRest))
                : Contact.withPlayfield(features, Actor.each(mover), rows);
    }

    /** So many rows of the sprite count, from its feet up. */
    public static Footsteps of(Features features, Mover mover, IntSupplier rows) {
        return features.link(Footsteps.class, mover, () -> new Footsteps(features, mover, rows.getAsInt()));
    }

    public Step undo(boolean twoFrames) {
        return when(
                and(contact.isMade(), isSet(hasBeenClear)),
                assign(mover.x(), twoFrames ? olderX : lastX),
                assign(mover.y(), twoFrames ? olderY : lastY));
    }

    @Override
    public Stage stage() {
        return Stage.COLLISIONS;
    }

    @Override
    public List<Step> setUp() {
        return mover.cast().setUp(List.of(set(hasBeenClear, false)));
    }

    @Override
    public List<Step> afterPicture() {
        Step remember = when(
                not(contact.isMade()),
                new Step.If(
                        isSet(hasBeenClear),
                        List.of(assign(olderX, lastX), assign(olderY, lastY)),
                        List.of(assign(olderX, mover.x()), assign(olderY, mover.y()))),
                assign(lastX, mover.x()),
                assign(lastY, mover.y()),
                set(hasBeenClear, true));
        return section(
                "Remember where " + mover.name() + " was free", mover.cast().forEach(List.of(remember)));
    }
}
