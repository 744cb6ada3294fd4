package dev.woodgrain.codegen.generator.sprites;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.isClear;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.bitOr;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.hex;
import static dev.woodgrain.codegen.generator.program.Values.is;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Cast;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Intermission;
import dev.woodgrain.codegen.generator.runtime.Leeway;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Gives the DPC+ kernel its players. The pointers of players 1 to 9 are in display RAM, out of reach of arithmetic, so
 * each of those is dressed as player 0 and then copied, and only when its look has changed. Player 0 comes last.
 */
final class DpcPlusPlayers implements Feature {
    /** In display RAM, two bytes for each player; player 0's are not there. */
    private static final int PICTURES = 0x1E0;

    private static final int COLOURS = 0x1F2;
    private static final int PAGE = 0x100;

    /** A y too far down to trouble a player on the screen. With a height of 32, it would wrap round to the top. */
    private static final int PARKED = 224;

    private static final int NIBBLE = 16;
    private static final int TICKS_FOR_COLOURS = 3;

    private final Features features;
    private final Optional<Value> missileWidth;
    private final Map<Integer, PlainColours> plainColours = new TreeMap<>();
    private final List<Step> before = new ArrayList<>();
    private final List<Step> after = new ArrayList<>();

    /** Missile 1's width comes from whichever player is being drawn, even off the screen, so they all carry it. */
    DpcPlusPlayers(Features features, List<Role> roles, Optional<Value> missileWidth) {
        this.features = features;
        this.missileWidth = missileWidth;
        Optional<Role> zero =
                roles.stream().filter(role -> role.player().first() == 0).findFirst();
        roles.forEach(this::addOthersThanZero);
        before.addAll(before.isEmpty() ? List.of() : Intermission.restBegins(features));
        if (!before.isEmpty() && zero.isPresent()) {
            Pointer kept = Pointer.spare("player 0 colours");
            before.addAll(0, Pointer.toColours(0).copyTo(kept));
            before.addAll(kept.copyTo(Pointer.toColours(0)));
        } else if (!before.isEmpty()) {
            before.add(assign(Hardware.named("player0height"), 0));
        }
        zero.ifPresent(this::addZero);
        missileWidth.ifPresent(width -> IntStream.range(1, Sprite.PLAYERS.size())
                .filter(number -> roles.stream().flatMapToInt(Role::numbers).noneMatch(taken -> taken == number))
                .forEach(unused -> before.add(assign(new Slots(Cast.alone(""), unused).size(), width))));
    }

    @Override
    public Stage stage() {
        return Stage.SPRITES;
    }

    @Override
    public List<Step> beforePicture() {
        return before;
    }

    @Override
    public List<Step> afterPicture() {
        return after;
    }

    @Override
    public List<Routine> routines() {
        return plainColours.values().stream().map(PlainColours::routine).toList();
    }

    private void addZero(Role role) {
        Player player = role.player();
        Slots own = new Slots(player.cast(), 0);
        Step hide = when(not(player.isShown()), assign(own.height(), 0));
        before.addAll(section(
                "Animate player 0",
                player.cast()
                        .at(literal(0))
                        .steps(inOrder(dress(role, List.of(), List.of()), followers(role), List.of(hide)))));
    }

    private void addOthersThanZero(Role role) {
        Player player = role.player();
        Cast cast = player.cast();
        int from = player.first() == 0 ? 1 : 0;
        if (from == cast.size()) {
            return;
        }
        Slots own = new Slots(cast, player.first());
        List<Step> size = List.of(assign(own.size(), sizeBits(player)));
        List<Step> coloursAndSize = inOrder(
                own.point(COLOURS, Pointer.toColours(0)),
                List.of(assign(own.height(), Hardware.named("player0height"))),
                missileWidth.isEmpty() ? size : List.of());
        Truth isPutOff = Leeway.isIn(features)
                ? Leeway.isLateFor(features, Leeway.Work.ANIMATION)
                : Intermission.putsOff(features, TICKS_FOR_COLOURS);
        List<Step> update = dress(role, own.point(PICTURES, Pointer.toPicture(0)), coloursAndSize);
        List<Step> steps = inOrder(
                List.of(when(isClear(player.isDressed()), when(not(isPutOff), update))),
                missileWidth.isEmpty() ? List.of() : size,
                followers(role),
                player.canHide() ? List.of(park(player, own)) : List.of());
        before.addAll(section("Animate " + player.name(), cast.forEachFrom(from, steps)));
        if (player.canHide()) {
            after.addAll(section("Put hidden " + player.name() + " back", cast.forEachFrom(from, unpark(player, own))));
        }
    }

    private List<Step> dress(Role role, List<Step> passPictureOn, List<Step> passColoursOn) {
        Player player = role.player();
        Screen screen = Screen.of(features);
        Optional<Slots> half = halfOf(role);
        Pointer halfPicture = Pointer.spare("right half");
        Dresser dresser = new Dresser(
                screen,
                player,
                0,
                picture -> half.isEmpty()
                        ? List.of()
                        : inOrder(
                                List.of(new KernelStep.ShowPlayer(0, picture)),
                                Pointer.toPicture(0).copyTo(halfPicture)),
                Optional.of(plainColours.computeIfAbsent(
                        screen.heightOf(Dresser.mostRows(player)), lines -> new PlainColours(features, 0, lines))));
        return inOrder(
                dresser.picture(),
                passPictureOn,
                half.map(slots -> slots.point(PICTURES, halfPicture)).orElse(List.of()),
                dresser.colours(inOrder(
                        passColoursOn,
                        half.map(slots -> slots.point(COLOURS, Pointer.toColours(0)))
                                .orElse(List.of()))));
    }

    /** Keeps the right half beside the left one, or out of the way. */
    private List<Step> followers(Role role) {
        Player player = role.player();
        return halfOf(role)
                .<List<Step>>map(half -> List.of(new Step.If(
                        and(player.isWide(), player.isShown()),
                        inOrder(
                                Sprites.besideLeftHalf(player, half.x()),
                                List.of(
                                        assign(half.y(), player.y()),
                                        assign(half.height(), player.extent()),
                                        assign(half.size(), sizeBits(player)))),
                        List.of(
                                assign(half.y(), PARKED),
                                assign(half.height(), 1),
                                assign(half.size(), sizeBits(player))))))
                .orElse(List.of());
    }

    /** On the screen, even a blank player would make others flicker. Its height holds half of its y meanwhile. */
    private static Step park(Player player, Slots own) {
        return when(
                not(player.isShown()),
                assign(own.height(), dividedBy(player.y(), NIBBLE)),
                assign(player.y(), plus(masked(player.y(), NIBBLE - 1), PARKED)),
                set(player.parked(), true));
    }

    private static List<Step> unpark(Player player, Slots own) {
        return List.of(when(
                isSet(player.parked()),
                assign(player.y(), plus(times(own.height(), NIBBLE), masked(player.y(), NIBBLE - 1))),
                assign(own.height(), player.extent()),
                set(player.parked(), false)));
    }

    private Value sizeBits(Player player) {
        return bitOr(player.drawnSize(), missileWidth.orElse(literal(0)));
    }

    private static Optional<Slots> halfOf(Role role) {
        return role.rightHalf().stream()
                .mapToObj(first -> new Slots(role.player().cast(), first))
                .findFirst();
    }

    /** The kernel's variables for a run of its players, one for each member of a cast. */
    private record Slots(Cast cast, int first) {
        Place x() {
            return item("player" + first + "x", cast.member());
        }

        Place y() {
            return item("player" + first + "y", cast.member());
        }

        Place height() {
            return item("player" + first + "height", cast.member());
        }

        /** Not for player 0, whose size is a register. */
        Place size() {
            return item(first <= 1 ? "_NUSIZ1" : "NUSIZ" + first, first == 0 ? minus(cast.member(), 1) : cast.member());
        }

        List<Step> point(int table, Pointer source) {
            return List.of(
                    assign(Hardware.named("DF1LOW"), addresses(table, "low", address -> address % PAGE)),
                    assign(Hardware.named("DF1HI"), addresses(table, "high", address -> address / PAGE)),
                    assign(Hardware.named("DF1WRITE"), source.low()),
                    assign(Hardware.named("DF1WRITE"), source.high()));
        }

        private Value addresses(int table, String half, IntUnaryOperator part) {
            List<Integer> bytes = IntStream.range(first, first + cast.size())
                    .mapToObj(player -> part.applyAsInt(table + 2 * player))
                    .toList();
            return Set.copyOf(bytes).size() == 1
                    ? hex(bytes.get(0))
                    : lookUp("pointer addresses " + half, bytes, cast.member());
        }

        private static Place item(String name, Value index) {
            return is(index, 0) ? Hardware.named(name) : new Place.Item(Hardware.named(name), index);
        }
    }
}
