package dev.woodgrain.codegen.generator.motion;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.either;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.constant;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.or;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;

import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.codegen.basic.syntax.ScreenObject;
import dev.woodgrain.codegen.generator.collisions.Contact;
import dev.woodgrain.codegen.generator.collisions.Probe;
import dev.woodgrain.codegen.generator.collisions.Touches;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.runtime.Cast;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.sprites.Actor;
import dev.woodgrain.codegen.generator.sprites.Box;
import dev.woodgrain.codegen.generator.sprites.Mover;
import dev.woodgrain.codegen.generator.sprites.Player;
import dev.woodgrain.codegen.generator.sprites.Shot;
import dev.woodgrain.codegen.generator.sprites.Sprites;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The routine that turns a sprite away from the playfield or the player that it has hit. */
public final class Bounce implements Feature {
    private final Features features;
    private final Mover mover;
    private final Cast cast;
    private final List<Momentum> movements;
    private final Probe probe;
    private final Mark entry;
    private final Cell hasBounced;
    private final Cell timesStuck;
    private final Cell playerLeft = Cell.number("player left");
    private final Cell playerWidth = Cell.number("player width");
    private final Cell playerMiddle = Cell.number("player middle");

    private Bounce(Features features, Mover mover, List<Momentum> movements) {
        this.features = features;
        this.mover = mover;
        this.movements = movements;
        cast = mover.cast();
        probe = Probe.in(features);
        entry = new Mark("bounce " + mover.name());
        hasBounced = cast.flag("bounced");
        timesStuck = cast.number("times stuck");
    }

    public static Bounce of(Features features, Mover mover, List<Momentum> movements) {
        return features.link(Bounce.class, mover, () -> new Bounce(features, mover, movements));
    }

    public List<Step> turn() {
        return cast.call(entry);
    }

    @Override
    public Stage stage() {
        return Stage.FIRE;
    }

    @Override
    public List<Step> setUp() {
        return cast.setUp(List.of(set(hasBounced, false), assign(timesStuck, 0)));
    }

    @Override
    public List<Step> beforePicture() {
        return section(
                "Let " + mover.name() + " bounce again",
                cast.forEach(List.of(either(isSet(hasBounced), set(hasBounced, false), assign(timesStuck, 0)))));
    }

    @Override
    public List<Routine> routines() {
        Cell across = Cell.number("across");
        Cell down = Cell.number("down");
        Cell side = Cell.number("leading side");
        Cell end = Cell.number("leading end");
        Box box = mover.box();
        Truth hasPicture = constant(mover instanceof Player);
        Snippet turn = Snippet.of("motion/bounce", mover.name() + " bounce")
                .with("X", mover.x())
                .with("Y", mover.y())
                .with("Across", across)
                .with("Down", down)
                .with("HasBounced", hasBounced)
                .with("TimesStuck", timesStuck)
                .with("IsUnderWay", movements.stream().map(Momentum::isUnderWay).reduce(Truths.FALSE, Truths::or))
                .withPart("LastStep", () -> ofAll(movement -> movement.addStep(across, down)))
                .withPart("LetGo", () -> ofAll(Momentum::letGo))
                .withPart("ReverseAcross", () -> ofAll(Momentum::reverseAcross))
                .withPart("ReverseDown", () -> ofAll(Momentum::reverseDown))
                .with(
                        "TouchesPlayfield",
                        mover instanceof Shot shot
                                ? new Truth.Touching(shot.object(), ScreenObject.PLAYFIELD)
                                : Truths.FALSE)
                .with("Left", box.left())
                .with("Top", box.top())
                .with("Width", box.width())
                .with("Height", box.height())
                .with("Side", side)
                .with("End", end)
                .with("IsLitMidSide", and(hasPicture, probe.isLit(side, mover.level())))
                .with("IsLitMidEnd", and(hasPicture, probe.isLit(box.centre(), end)))
                .with("IsLitSide", or(probe.isLit(side, minus(box.below(), 1)), probe.isLit(side, box.top())))
                .with("IsLitEnd", or(probe.isLit(box.left(), end), probe.isLit(box.right(), end)))
                .withPart("FindPlayer", this::findPlayer)
                .with("PlayerWidth", playerWidth)
                .with("PlayerMiddle", playerMiddle)
                .with("SharesColumns", box.sharesColumnsWith(new Box(playerLeft, literal(0), playerWidth, literal(0))))
                .with("Level", mover.level());
        return List.of(Routine.returning(
                entry, "Bounces " + mover.name() + " off what it hit", true, cast.forCurrent(turn.steps())));
    }

    /** Leaves the width as it is if it touches none. */
    private List<Step> findPlayer() {
        List<Step> steps = new ArrayList<>();
        Actor self = Actor.each(mover);
        for (Player player : Sprites.in(features).playersOnScreen()) {
            for (int member = 0; member < player.cast().size(); member++) {
                Actor other = Actor.of(player, literal(member));
                // A copy of a player lies outside its box, but the console sees it.
                Truth touches = mover instanceof Shot && !features.isDpcPlus()
                        ? new Touches(features).between(self, other)
                        : Contact.boxesMeet(features, self, other, Animation.MOST_ROWS);
                steps.add(when(
                        touches,
                        assign(playerLeft, other.box().left()),
                        assign(playerWidth, other.box().width()),
                        assign(
                                playerMiddle,
                                minus(other.box().below(), dividedBy(other.box().height(), 2)))));
            }
        }
        return steps;
    }

    private List<Step> ofAll(Function<Momentum, List<Step>> part) {
        return movements.stream().map(part).flatMap(List::stream).toList();
    }
}
