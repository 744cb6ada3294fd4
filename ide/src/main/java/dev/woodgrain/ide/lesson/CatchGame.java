package dev.woodgrain.ide.lesson;

import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks.Event;
import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.InputBlocks.Push;
import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Property;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.SoundBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.Thing;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The game that the lesson makes, step by step: a robot, player 0, catches falling ghosts, player 1. */
final class CatchGame {
    /** The id of the robot's animation. A saved lesson is known by it, so it must never change. */
    private static final Id ROBOT = new Id("first-lesson");

    private static final int FASTEST = 8;
    private static final int SKY = 30;
    private static final int GROUND = 70;
    private static final int BOTTOM = 88;
    private static final int RIGHT_EDGE = 159;

    private static final Wish START = Wish.of("start", EventBlocks.ON).with(EventBlocks.EVENT, Event.GAMEPLAY_START);
    private static final Wish UPDATE = Wish.of("update", EventBlocks.ON).with(EventBlocks.EVENT, Event.GAMEPLAY_UPDATE);
    private static final Wish TOUCH = Wish.of("touch", CollisionBlocks.WHEN_TOUCHING)
            .where(CollisionBlocks.FIRST, block -> isAbout(Sprite.PLAYER_0, block))
            .where(CollisionBlocks.SECOND, block -> isAbout(Sprite.PLAYER_1, block));

    static final List<Step> STEPS = List.of(
            new Step("start", START, List.of(), List.of(Deed::runsAtTheStart)),
            dressing("robot", forRobot("robot", PlayerBlocks.SET_ANIMATION)),
            ground(),
            dressing(
                    "ghost",
                    forGhost("ghost", PlayerBlocks.SET_ANIMATION)
                            .where(
                                    PlayerBlocks.ANIMATION,
                                    block -> !PlayerBlocks.ANIMATION.in(block).equals(ROBOT))),
            falling(),
            walking("right", Push.RIGHT, 1, FASTEST),
            walking("left", Push.LEFT, -FASTEST, -1),
            scoring(),
            newGhost(),
            sound());

    private CatchGame() {}

    /** A new game like any other, with no blocks. */
    static Project blank() {
        Project starter = StarterProject.create();
        Animation robot = starter.assets(Animation.class).get(0);
        List<Asset> assets = new ArrayList<>(starter.assets());
        assets.set(assets.indexOf(robot), new Animation(ROBOT, robot.name(), robot.frames()));
        return starter.withAssets(assets)
                .withOptions(starter.options().with(draft -> draft.title = Words.of("lesson.game")));
    }

    static boolean is(Project project) {
        return project.assets().stream().anyMatch(asset -> asset.id().equals(ROBOT));
    }

    private static Step dressing(String name, Wish dress) {
        return new Step(
                name,
                START,
                List.of(dress),
                List.of(doing(dress).and(deed -> deed.runsAtTheStart() || deed.runsInEveryFrame())));
    }

    private static Step ground() {
        Wish put = forRobot("ground", PlayerBlocks.PLACE).with(PlayerBlocks.Y, GROUND, BOTTOM);
        Wish set = forRobot("ground", PlayerBlocks.SET)
                .with(PlayerBlocks.SETTABLE, Property.Y)
                .with(PlayerBlocks.VALUE, GROUND, BOTTOM);
        return new Step(
                "ground", START, List.of(put), List.of(doing(put).or(doing(set)).and(Deed::runsAtTheStart)));
    }

    private static Step falling() {
        Wish fall = forGhost("fall", PlayerBlocks.CHANGE)
                .with(PlayerBlocks.SETTABLE, Property.Y)
                .with(PlayerBlocks.AMOUNT, 1, FASTEST);
        return new Step("fall", UPDATE, List.of(fall), List.of(doing(fall).and(Deed::runsInEveryFrame)));
    }

    private static Step walking(String name, Push push, int least, int most) {
        Wish pushed = Wish.of(name + "-pushed", InputBlocks.PUSHED)
                .with(InputBlocks.JOYSTICK, InputBlocks.Joystick.JOYSTICK_0)
                .with(InputBlocks.PUSH, push);
        Wish walk = forRobot(name + "-walk", PlayerBlocks.CHANGE)
                .with(PlayerBlocks.SETTABLE, Property.X)
                .with(PlayerBlocks.AMOUNT, least, most);
        Wish test = Wish.of(name + "-if", LogicBlocks.IF)
                .holding(LogicBlocks.CONDITION, pushed)
                .holding(LogicBlocks.THEN, walk);
        return new Step(name, UPDATE, List.of(test), List.of(doing(walk).and(deed -> deed.runsWhen(pushed::isMetBy))));
    }

    private static Step scoring() {
        Wish point = Wish.of("point", ScoreBlocks.CHANGE).with(ScoreBlocks.GAIN, 1, Integer.MAX_VALUE);
        return onACatch("catch", point, List.of(doing(point)));
    }

    private static Step newGhost() {
        Wish anywhere = Wish.of("anywhere", MathBlocks.RANDOM).with(MathBlocks.TO, RIGHT_EDGE / 3, RIGHT_EDGE);
        Wish put = forGhost("again", PlayerBlocks.PLACE)
                .with(PlayerBlocks.Y, 0, SKY)
                .holding(PlayerBlocks.X, anywhere);
        Wish set = forGhost("again", PlayerBlocks.SET);
        Wish setY = set.with(PlayerBlocks.SETTABLE, Property.Y).with(PlayerBlocks.VALUE, 0, SKY);
        Wish setX = set.with(PlayerBlocks.SETTABLE, Property.X);
        Predicate<Deed> across = doing(put, PlayerBlocks.X, anywhere).or(doing(setX, PlayerBlocks.VALUE, anywhere));
        return onACatch("again", put, List.of(doing(put).or(doing(setY)), across));
    }

    private static Step sound() {
        Wish effect = Wish.of("sound", SoundBlocks.PLAY_EFFECT);
        return onACatch("sound", effect, List.of(doing(effect).or(doing(Wish.of("sound", SoundBlocks.PLAY)))));
    }

    private static Step onACatch(String name, Wish wish, List<Predicate<Deed>> goals) {
        Predicate<Block> isACatch =
                test -> (CollisionBlocks.WHEN_TOUCHING.isTypeOf(test) || CollisionBlocks.TOUCHING.isTypeOf(test))
                        && TOUCH.unmetBy(test).isEmpty();
        return new Step(
                name,
                TOUCH.holding(CollisionBlocks.DO, wish),
                List.of(),
                goals.stream()
                        .map(goal -> goal.and(deed -> deed.runsWhen(isACatch)))
                        .toList());
    }

    private static Wish forRobot(String name, BlockType type) {
        return Wish.of(name, type).with(PlayerBlocks.PLAYER, Sprite.PLAYER_0);
    }

    private static Wish forGhost(String name, BlockType type) {
        return Wish.of(name, type).with(PlayerBlocks.PLAYER, Sprite.PLAYER_1);
    }

    private static boolean isAbout(Thing thing, Block touch) {
        return CollisionBlocks.FIRST.is(touch, thing) || CollisionBlocks.SECOND.is(touch, thing);
    }

    private static Predicate<Deed> doing(Wish wish) {
        return deed -> wish.isMetBy(deed.block());
    }

    private static Predicate<Deed> doing(Wish wish, NumberSocket socket, Wish value) {
        return doing(wish)
                .and(deed -> socket.built(deed.block()).filter(value::isMetBy).isPresent());
    }
}
