package dev.woodgrain.codegen.generator.collisions;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.not;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.runtime.Cast;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.sprites.Actor;
import dev.woodgrain.codegen.generator.sprites.Box;
import dev.woodgrain.codegen.generator.sprites.Mover;
import java.util.List;

/**
 * The boxes of the numbered players in the last two pictures. No frame has time for a {@link Contact} between every
 * pair of them, so a pair is compared only when a block asks.
 */
public final class Trail implements Feature {
    private record Print(Cell left, Cell top, Cell width, Cell height, Cell isShown) {
        Print(Cast cast, String when) {
            this(
                    cast.number(when + " left"),
                    cast.number(when + " top"),
                    cast.number(when + " width"),
                    cast.number(when + " height"),
                    cast.flag(when + " shown"));
        }

        Box box() {
            return new Box(left, top, width, height);
        }

        List<Step> take(Box box, Truth shown) {
            return List.of(
                    assign(left, box.left()),
                    assign(top, box.top()),
                    assign(width, box.width()),
                    assign(height, box.height()),
                    set(isShown, shown));
        }

        Truth meet(Actor one, Actor other) {
            return and(
                    box().map(one.binding()).overlaps(box().map(other.binding())),
                    and(one.binding().truth(isSet(isShown)), other.binding().truth(isSet(isShown))));
        }
    }

    private final Mover players;
    private final Print last;
    private final Print older;

    private Trail(Mover players) {
        this.players = players;
        last = new Print(players.cast(), "last");
        older = new Print(players.cast(), "older");
    }

    public static Trail of(Features features, Mover players) {
        return features.link(Trail.class, players, () -> new Trail(players));
    }

    public Truth starts(Actor one, Actor other) {
        return and(one.isNot(other), and(last.meet(one, other), not(older.meet(one, other))));
    }

    public Truth stops(Actor one, Actor other) {
        return and(one.isNot(other), and(older.meet(one, other), not(last.meet(one, other))));
    }

    @Override
    public Stage stage() {
        return Stage.COLLISIONS;
    }

    @Override
    public List<Step> setUp() {
        return players.cast().setUp(List.of(set(last.isShown(), false), set(older.isShown(), false)));
    }

    @Override
    public List<Step> afterPicture() {
        return section(
                "Remember the boxes of " + players.name(),
                players.cast()
                        .forEach(inOrder(
                                older.take(last.box(), isSet(last.isShown())),
                                last.take(players.span(), players.isShown()))));
    }
}
