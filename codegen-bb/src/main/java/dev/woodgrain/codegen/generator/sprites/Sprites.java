package dev.woodgrain.codegen.generator.sprites;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.atLeast;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.check.Problem;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Intermission;
import dev.woodgrain.codegen.generator.runtime.Leeway;
import dev.woodgrain.codegen.generator.runtime.Width;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sprites that a game's blocks name. Each is on the screen from power on. */
public final class Sprites implements Feature {

    private final Features features;
    private final Map<Integer, Player> players = new TreeMap<>();
    private final Map<Sprite, Shot> shots = new EnumMap<>(Sprite.class);
    private final Map<Mover, Block> namers = new LinkedHashMap<>();
    private final Cell sharesPlayer1 = Cell.flag("players share");
    private List<Role> roles = List.of();

    private Sprites(Features features) {
        this.features = features;
    }

    public static Sprites in(Features features) {
        return features.link(Sprites.class, "", () -> new Sprites(features));
    }

    /** Makes one cast of a run of players, before any block has named one of them. */
    public void number(int first, int last) {
        Player cast = new Player(features, first, last - first + 1);
        IntStream.rangeClosed(first, last).forEach(number -> players.put(number, cast));
    }

    /** Any but the numbered player. */
    public Actor named(Sprite sprite, Block by) {
        Actor actor = sprite.isPlayer() ? player(Sprite.PLAYERS.indexOf(sprite)) : Actor.of(shot(sprite), literal(0));
        namers.putIfAbsent(actor.mover(), by);
        return actor;
    }

    /** Known once all blocks have asked. */
    public List<Player> playersOnScreen() {
        return namers.keySet().stream()
                .flatMap(mover -> mover instanceof Player player ? Stream.of(player) : Stream.empty())
                .toList();
    }

    /** Whether several of the DPC+ kernel's players take turns as the console's player 1. It is a constant. */
    public Truth sharesPlayer1() {
        return isSet(sharesPlayer1);
    }

    public Value widthBitsOfMissile(int number) {
        return pair(number).widthBits();
    }

    public Value colourOf(Sprite missile) {
        return pair(Sprite.SHOTS.indexOf(missile)).missileColour();
    }

    public List<Step> setColourOf(Sprite missile, Value colour) {
        return pair(Sprite.SHOTS.indexOf(missile)).setMissileColour(colour);
    }

    /** Shares the kernel out among the sprites, once all blocks have asked, and says who must go without. */
    public List<Problem> settle() {
        Casting casting = new Casting(features, playersOnScreen(), namers);
        roles = casting.roles();
        roles.stream()
                .flatMapToInt(Role::numbers)
                .filter(number -> number == 0 || !features.isDpcPlus())
                .forEach(this::pair);
        if (features.isDpcPlus()) {
            Optional<Value> missileWidth =
                    shots.containsKey(Sprite.MISSILE_1) ? Optional.of(pair(1).widthBits()) : Optional.empty();
            features.link(DpcPlusPlayers.class, "", () -> new DpcPlusPlayers(features, roles, missileWidth));
        } else {
            features.link(StandardPlayers.class, "", () -> new StandardPlayers(features, roles));
        }
        return casting.problems();
    }

    @Override
    public Stage stage() {
        return Stage.SPRITES;
    }

    @Override
    public int surge() {
        return features.isDpcPlus() && !Leeway.isIn(features)
                ? Intermission.STEP_TICKS
                        * (int) playersOnScreen().stream()
                                .flatMap(player -> player.members().stream())
                                .filter(sprite -> sprite != Sprite.PLAYER_0)
                                .count()
                : 0;
    }

    @Override
    public List<Step> setUp() {
        long virtual = roles.stream()
                .flatMapToInt(Role::numbers)
                .filter(number -> number > 0)
                .count();
        List<Step> steps = new ArrayList<>(parkUnusedShots());
        steps.add(set(sharesPlayer1, virtual > 1));
        for (Player player : new LinkedHashSet<>(players.values())) {
            Optional<Role> role =
                    roles.stream().filter(one -> one.player() == player).findFirst();
            steps.addAll(
                    player.setUp(role.isPresent(), role.map(Role::rightHalf).orElse(OptionalInt.empty())));
        }
        return steps;
    }

    /** The kernels place a player regularly only up to the screen's width, where it wraps. */
    static List<Step> besideLeftHalf(Player player, Place x) {
        Cell beside = Cell.nameless();
        return List.of(
                assign(beside, plus(player.x(), player.widthOfHalf())),
                when(atLeast(beside, Screen.WIDTH), assign(beside, minus(beside, Screen.WIDTH))),
                assign(x, beside));
    }

    /** The standard kernel has no way to turn them off, and at 0 they would show on the first line. */
    private List<Step> parkUnusedShots() {
        return Stream.of(Sprite.MISSILE_0, Sprite.BALL)
                .filter(sprite -> !features.isDpcPlus() && !shots.containsKey(sprite))
                .filter(sprite -> sprite == Sprite.BALL || !features.target().lacksMissile0())
                .map(Shot::parked)
                .toList();
    }

    private Actor player(int number) {
        Player player = players.computeIfAbsent(number, first -> new Player(features, number, 1));
        return Actor.of(player, literal(number - player.first()));
    }

    private Shot shot(Sprite sprite) {
        if (!shots.containsKey(sprite)) {
            Width width = sprite == Sprite.BALL ? features.playfield() : pair(Sprite.SHOTS.indexOf(sprite));
            shots.put(sprite, features.link(Shot.class, sprite, () -> new Shot(Screen.of(features), sprite, width)));
        }
        return Objects.requireNonNull(shots.get(sprite));
    }

    private SpritePair pair(int number) {
        Actor own = player(number);
        Supplier<Actor> drawn = () -> roles.stream()
                .filter(role -> role.rightHalf().equals(OptionalInt.of(number)))
                .map(role -> Actor.of(role.player(), literal(0)))
                .findFirst()
                .orElse(own);
        return features.link(SpritePair.class, number, () -> new SpritePair(features, number, own, drawn));
    }
}
