package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.SceneBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Scenes, and what went on while one was showing: its triggers, which are rectangles that a sprite sets off by coming
 * into them, and its areas of drifting pixels. Their rows follow those of the sprites in the scene's table.
 */
final class SceneRules {
    private static final int TRIGGERS = 3;
    private static final int DRIFTS = 4;
    private static final int SHOT_WIDTH = 2;
    private static final List<String> DRIFT_WAYS =
            List.of("alternate", "alternate_rl", "left", "right", "alternate_ud", "alternate_du", "up", "down");

    /** The number is its place in its scene, from 1. Its card could name a subroutine or a function to call. */
    record Trigger(int scene, int number, String name, List<Integer> row, Yaml call) {
        Variable flag(Source from, String what, Optional<Sprite> by) {
            return from.additions()
                    .flag(name + " (" + scene + "." + number + ") " + what
                            + by.map(sprite -> " for " + sprite.label()).orElse(""));
        }
    }

    private SceneRules() {}

    static void register(Rules rules) {
        rules.add(
                "scene_set",
                from -> from.to(SceneBlocks.SET)
                        .asset("SCENE", from.stock().scenes(), SceneBlocks.SCENE)
                        .then(note(
                                from,
                                Sums.of(from.integer(
                                        "SCENE", from.stock().scenes().firstId())))));
        rules.add(
                "scene_set_by_id",
                from -> from.to(SceneBlocks.SET_BY_NUMBER)
                        .place("ID", from.stock().scenes(), SceneBlocks.NUMBER)
                        .then(note(from, from.number("ID", 0))));
        rules.add("trigger_fired", from -> from.is(firedByName(from)));
        rules.add("trigger_on", from -> from.is(Statements.when(firedByName(from), from.body("DO"))));
        rules.add("trigger_on_by_number", from -> from.is(Statements.when(firedByNumber(from), from.body("DO"))));
    }

    /** The stack that drifts the pixels, if a scene has any that do. */
    static List<List<Block>> stacks(Source from) {
        List<Block> blocks = from.stock().sceneCards().stream()
                .filter(card -> from.census().uses("scene_set") && drifts(card))
                .map(card -> Statements.when(
                        isShowing(from, card.id()),
                        rows(card, DRIFTS).stream()
                                .flatMap(row -> drift(from, row).stream())
                                .toList()))
                .toList();
        return blocks.isEmpty() ? List.of() : List.of(Statements.on(EventBlocks.Event.GAMEPLAY_UPDATE, blocks));
    }

    /** The calls that the triggers' cards made, as the blocks that would have made them. */
    static List<Original> calls(Stock stock) {
        return stock.triggers().stream()
                .filter(trigger -> !trigger.call().get("name").isAbsent())
                .map(trigger -> Original.of(
                                "trigger_on_by_number",
                                Map.of("TRIGGER", "" + trigger.number(), "SCENE", "" + trigger.scene()))
                        .holding("DO", List.of(call(trigger.call()))))
                .toList();
    }

    private static Original call(Yaml call) {
        Map<String, Original> arguments = new TreeMap<>();
        for (Yaml argument : call.get("args").list(Subroutine.MOST_PARAMETERS)) {
            arguments.put("ARG" + (arguments.size() + 1), Original.of("math_number", Map.of("NUM", argument.text())));
        }
        String type = call.get("type").word().equals("function") ? "function_call_statement" : "subroutine_call";
        return new Original(type, Map.of("NAME", call.get("name").text()), arguments, Map.of(), Block.Marks.NONE);
    }

    static List<Trigger> triggersOf(Yaml card) {
        List<List<Integer>> rows = rows(card, TRIGGERS);
        return IntStream.range(0, rows.size())
                .mapToObj(index -> {
                    Yaml name = card.get("triggerNames").at(index);
                    return new Trigger(
                            card.id(),
                            index + 1,
                            name.isAbsent() ? "Trigger " + (index + 1) : name.text(),
                            rows.get(index),
                            card.get("triggerCalls").at(index));
                })
                .toList();
    }

    static boolean drifts(Yaml card) {
        return !rows(card, DRIFTS).isEmpty();
    }

    /** A sprite that is in a trigger as its scene begins does not set it off. */
    private static List<Block> note(Source from, Block id) {
        List<Block> blocks = new ArrayList<>();
        if (from.census().uses("trigger_") || from.stock().hasDriftingScene()) {
            blocks.add(Statements.set(showing(from), id));
        }
        if (from.census().uses("trigger_")) {
            blocks.add(Statements.set(isNew(from), Sums.of(true)));
        }
        return blocks;
    }

    private static Block firedByName(Source from) {
        return Sums.any(from.stock().triggers().stream()
                .filter(trigger -> from.says("TRIGGER", "*") || from.says("TRIGGER", trigger.name()))
                .map(trigger -> fired(from, trigger))
                .toList());
    }

    /** Scene 0 is whichever is showing. */
    private static Block firedByNumber(Source from) {
        OptionalInt number = from.fixed("TRIGGER");
        OptionalInt scene = from.fixed("SCENE");
        List<Block> ways = new ArrayList<>();
        for (Trigger trigger : from.stock().triggers()) {
            if (number.orElse(trigger.number()) == trigger.number()
                    && (scene.orElse(0) == 0 || scene.getAsInt() == trigger.scene())) {
                List<Block> tests = new ArrayList<>(List.of(fired(from, trigger)));
                if (number.isEmpty()) {
                    tests.add(is(from.number("TRIGGER", 0), trigger.number()));
                }
                if (scene.isEmpty()) {
                    tests.add(Sums.any(
                            List.of(is(from.number("SCENE", 0), 0), is(from.number("SCENE", 0), trigger.scene()))));
                }
                ways.add(Sums.all(tests));
            }
        }
        return Sums.any(ways);
    }

    /** Has the trigger watched from now on. The block may ask about one player alone. */
    private static Block fired(Source from, Trigger trigger) {
        from.game().standIns().countCopy();
        Optional<Sprite> by =
                from.field("BY", "").matches("player\\d") ? Optional.of(from.sprite("BY")) : Optional.empty();
        Variable fired = trigger.flag(from, "fired", by);
        Variable entered = trigger.flag(from, "entered", by);
        int mask = trigger.row().get(6) | (trigger.row().get(7) >> 1) << Byte.SIZE;
        List<Sprite> sprites = by.map(List::of)
                .orElseGet(() -> from.game().shown().stream()
                        .filter(sprite -> (mask >> Sprite.ALL.indexOf(sprite) & 1) != 0)
                        .toList());
        Block isIn = Sums.all(
                isShowing(from, trigger.scene()),
                Sums.any(sprites.stream()
                        .map(sprite -> isIn(from, sprite, trigger.row()))
                        .toList()));
        from.additions()
                .inEachFrame(
                        "Note whether the scene is new",
                        List.of(
                                Statements.set(wasNew(from), Sums.get(isNew(from))),
                                Statements.set(isNew(from), Sums.of(false))));
        from.additions()
                .inEachFrame(
                        "Watch whether " + fired.name(),
                        List.of(Statements.either(
                                isIn,
                                List.of(
                                        Statements.set(
                                                fired,
                                                Sums.not(Sums.any(List.of(Sums.get(entered), Sums.get(wasNew(from)))))),
                                        Statements.set(entered, Sums.of(true))),
                                List.of(
                                        Statements.set(fired, Sums.of(false)),
                                        Statements.set(entered, Sums.of(false))))));
        return Sums.get(fired);
    }

    /** The row starts with the left, top, width and height of a rectangle, in the screen's pixels and lines. */
    private static Block isIn(Source from, Sprite sprite, List<Integer> row) {
        boolean isDpcPlus = from.stock().options().isDpcPlus();
        Function<String, Block> its = property -> sprite.isPlayer()
                ? PlayerRules.get(sprite, PlayerBlocks.Property.valueOf(property))
                : MissileRules.get(sprite, MissileBlocks.Property.valueOf(property));
        int left = row.get(0) + (isDpcPlus ? 0 : 1) + (sprite.isPlayer() ? 0 : 1);
        int top = row.get(1);
        int bottom = Math.min(Yaml.LAST_BYTE, top + Math.max(1, row.get(3)));
        Block x = its.apply("X");
        Block y = its.apply("Y");
        Block height = its.apply("HEIGHT");
        return Sums.all(
                Sums.compare(x, LogicBlocks.Comparison.LESS, left + Math.max(1, row.get(2))),
                Sums.compare(
                        Sums.plus(x, sprite.isPlayer() ? Animation.WIDTH : SHOT_WIDTH),
                        LogicBlocks.Comparison.GREATER,
                        left),
                isDpcPlus
                        ? Sums.compare(y, LogicBlocks.Comparison.LESS, bottom)
                        : Sums.compare(y, LogicBlocks.Comparison.LESS, Sums.plus(height, (bottom + 1) / 2)),
                isDpcPlus
                        ? Sums.compare(Sums.of(y, MathBlocks.Operator.ADD, height), LogicBlocks.Comparison.GREATER, top)
                        : Sums.compare(y, LogicBlocks.Comparison.GREATER, top / 2),
                sprite.isPlayer()
                        ? PlayerRules.isShown(from, sprite)
                        : Sums.compare(
                                height,
                                LogicBlocks.Comparison.GREATER,
                                from.stock().extraRow()));
    }

    /** The row has the corners, the way, whether it is the whole playfield, and the timer's two numbers. */
    private static List<Block> drift(Source from, List<Integer> row) {
        Map<String, String> area = Map.of(
                "X1",
                "c" + row.get(0),
                "Y1",
                "" + row.get(1),
                "X2",
                "c" + row.get(2),
                "Y2",
                "" + row.get(3),
                "DIRECTION",
                DRIFT_WAYS.get(row.get(4) % DRIFT_WAYS.size()),
                "WHOLE",
                Boolean.toString(row.get(5) == 1));
        Original offset = Original.of("background_offset", area);
        Map<String, String> timer = Map.of("MASK", "" + row.get(6), "DELTA", "" + row.get(7));
        return from.game()
                .translate(from.as(Original.of(EventRules.EVERY, timer).holding("DO", List.of(offset))));
    }

    /** The first row counts those of each kind, and they follow it in that order. */
    private static List<List<Integer>> rows(Yaml card, int kind) {
        Yaml values = card.get("values");
        int first = 1
                + IntStream.range(Tables.COUNT, kind)
                        .map(earlier -> values.at(earlier).asByte(0))
                        .sum();
        return IntStream.range(
                        first,
                        Math.min(
                                first + values.at(kind).asByte(0), values.json().size() / Tables.ROW))
                .mapToObj(row -> IntStream.range(0, Tables.ROW)
                        .mapToObj(at -> values.at(row * Tables.ROW + at).asByte(0))
                        .toList())
                .toList();
    }

    private static Block is(Block number, int value) {
        return Sums.compare(number, LogicBlocks.Comparison.EQUAL, value);
    }

    private static Block isShowing(Source from, int scene) {
        return is(Sums.get(showing(from)), scene & Yaml.LAST_BYTE);
    }

    private static Variable showing(Source from) {
        return from.additions().number("scene showing");
    }

    private static Variable isNew(Source from) {
        return from.additions().flag("scene is new");
    }

    private static Variable wasNew(Source from) {
        return from.additions().flag("scene was new");
    }
}
