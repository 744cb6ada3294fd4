package dev.woodgrain.codegen.generator.collisions;

import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.isClear;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;

import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.runtime.Cast;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.sprites.Actor;
import dev.woodgrain.codegen.generator.sprites.Box;
import dev.woodgrain.codegen.generator.sprites.Player;
import dev.woodgrain.codegen.generator.sprites.Screen;
import java.util.List;

/** A test of boxes that is made after each picture, so that like the console's own it holds until the next. */
public final class Contact implements Feature {
    private static final int TICKS_FOR_A_TEST = 4;

    private final Cast cast;
    private final String description;
    private final Truth test;
    private final Cell now;
    private final Cell before;

    private Contact(Cast cast, String description, Truth test) {
        this.cast = cast;
        this.description = description;
        this.test = test;
        now = cast.flag("in contact");
        before = cast.flag("was in contact");
    }

    /** No more than so many rows of the sprite count, from its feet up. */
    public static Contact withPlayfield(Features features, Actor actor, int rows) {
        Actor watched = watched(actor);
        Truth isLit = Probe.in(features).isLit(feet(features, watched.box(), rows));
        return features.link(
                Contact.class,
                List.of(watched, rows),
                () -> new Contact(castOf(actor), "the playfield", and(watched.isShown(), isLit)));
    }

    /** The same, for one asker alone, who knows when there is no need to look. */
    static Contact withPlayfield(Features features, Actor actor, int rows, Truth needsLook) {
        Truth isLit = Probe.in(features).isLit(feet(features, actor.box(), rows));
        return features.link(
                Contact.class,
                new Object(),
                () -> new Contact(castOf(actor), "the playfield", and(and(actor.isShown(), needsLook), isLit)));
    }

    /** At most one of the two is picked by number. */
    public static Contact between(Features features, Actor one, Actor other, int rows) {
        return features.link(
                Contact.class,
                List.of(watched(one), watched(other), rows),
                () -> new Contact(
                        castOf(one.isFixed() ? other : one),
                        (one.isFixed() ? one : other).mover().name(),
                        boxesMeet(features, watched(one), watched(other), rows)));
    }

    /** Where they are now. */
    public static Truth boxesMeet(Features features, Actor one, Actor other, int rows) {

        return and(
                and(one.isNot(other), and(one.isShown(), other.isShown())),
                span(features, one, rows).overlaps(span(features, other, rows)));
    }

    public Truth isMade() {
        return isSet(now);
    }

    public Truth starts() {
        return and(isSet(now), isClear(before));
    }

    public Truth stops() {
        return and(isClear(now), isSet(before));
    }

    @Override
    public Stage stage() {
        return Stage.COLLISIONS;
    }

    @Override
    public int surge() {
        return cast.size() * TICKS_FOR_A_TEST;
    }

    @Override
    public List<Step> setUp() {
        return cast.setUp(List.of(set(now, false), set(before, false)));
    }

    @Override
    public List<Step> afterPicture() {
        return section(
                "Compare the box of " + cast.name() + " with " + description,
                cast.forEach(List.of(set(before, isSet(now)), set(now, test))));
    }

    private static Actor watched(Actor actor) {
        return actor.isFixed() ? actor : Actor.each(actor.mover());
    }

    private static Cast castOf(Actor actor) {
        return actor.isFixed()
                ? Cast.alone(actor.sprite().orElseThrow().label())
                : actor.mover().cast();
    }

    private static Box span(Features features, Actor actor, int rows) {
        Box span = actor.mover().span().map(actor.binding());
        return actor.mover() instanceof Player ? feet(features, span, rows) : span;
    }

    private static Box feet(Features features, Box box, int rows) {
        return rows >= Animation.MOST_ROWS
                ? box
                : box.lowest(Screen.of(features).heightOf(rows));
    }
}
