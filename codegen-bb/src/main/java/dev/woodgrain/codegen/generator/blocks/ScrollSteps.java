package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Values.literal;

import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Layer;
import dev.woodgrain.blocks.catalogue.ScrollBlocks;
import dev.woodgrain.blocks.catalogue.ScrollBlocks.Way;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.generator.playfield.Backdrop;
import dev.woodgrain.codegen.generator.playfield.RowColours;
import dev.woodgrain.codegen.generator.playfield.Scroller;
import dev.woodgrain.codegen.generator.playfield.Shake;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Moving the whole playfield. */
final class ScrollSteps {
    private ScrollSteps() {}

    static void register(Meanings meanings) {
        meanings.steps(ScrollBlocks.SCROLL, ScrollSteps::scroll);
        meanings.steps(ScrollBlocks.TRANSITION, ScrollSteps::transition);
        meanings.truth(
                ScrollBlocks.IS_CHANGING, (block, scope) -> scroller(scope).isChanging());
        meanings.steps(
                ScrollBlocks.GO_TO_ROW,
                (block, scope) -> goTo(scope.cappedNumber(block, PlayfieldBlocks.ROW), block, scope));
        meanings.steps(ScrollBlocks.RESET, (block, scope) -> goTo(literal(0), block, scope));
        meanings.number(
                ScrollBlocks.POSITION,
                (block, scope) -> Backdrop.in(scope.features()).top());
        meanings.step(
                ScrollBlocks.WHEN_AT_EDGE,
                (block, scope) ->
                        scope.listen(block, scroller(scope).landingAt(ScrollBlocks.EDGE.in(block)), ScrollBlocks.DO));
        meanings.step(
                ScrollBlocks.SHAKE,
                (block, scope) -> Shake.in(scope.features()).start(scope.cappedNumber(block, ScrollBlocks.FRAMES)));
    }

    private static List<Step> scroll(Block block, Scope scope) {
        if (!ScrollBlocks.isVertical(block)) {
            return scroller(scope).sideways(ScrollBlocks.WAY.is(block, Way.LEFT));
        }
        boolean stops = ScrollBlocks.STOPS.in(block);
        if (stops && scope.game().all(ScrollBlocks.TRANSITION).isEmpty()) {
            warnUnlessTall(block, scope);
        }
        Set<Layer> along = EnumSet.noneOf(Layer.class);
        if (ScrollBlocks.WITH_COLOURS.in(block)) {
            along.add(Layer.PLAYFIELD);
        }
        if (ScrollBlocks.WITH_BACKGROUND.in(block)) {
            along.add(Layer.BACKGROUND);
        }
        return scroller(scope)
                .vertically(
                        ScrollBlocks.WAY.is(block, Way.DOWN),
                        new Scroller.Manner(ScrollBlocks.STRIDE.in(block), stops, along));
    }

    private static List<Step> transition(Block block, Scope scope) {
        Way way = ScrollBlocks.VERTICAL_WAY.in(block);
        if (scope.game().all(ScrollBlocks.SCROLL, ScrollBlocks.WAY, way).isEmpty()) {
            scope.warn(
                    block,
                    "No block scrolls the playfield " + way.label() + ", so this transition never gets under way.",
                    "Add one that runs in every frame while it is.");
        }
        return scroller(scope)
                .startTransition(
                        PlayfieldSteps.playfield(block, scope),
                        way == Way.DOWN,
                        ScrollBlocks.ENTRANCE.is(block, ScrollBlocks.Entrance.BY_ROWS));
    }

    private static List<Step> goTo(Value row, Block block, Scope scope) {
        warnUnlessTall(block, scope);
        // Where blocks scroll up or down, it is they that say which colours go along.
        if (scope.game().all(ScrollBlocks.SCROLL).stream().noneMatch(ScrollBlocks::isVertical)) {
            Stream.of(Layer.values())
                    .forEach(layer -> RowColours.in(scope.features(), layer).letScroll());
        }
        return scroller(scope).goTo(row);
    }

    private static void warnUnlessTall(Block block, Scope scope) {
        Scroller scroller = scroller(scope);
        scope.game().checkAtEnd(() -> {
            if (!scroller.hasTallPlayfield()) {
                scope.warn(
                        block,
                        "The game shows no playfield that is taller than the screen, so this does nothing.",
                        "Give one more rows on the Playfield tab.");
            }
        });
    }

    private static Scroller scroller(Scope scope) {
        return Scroller.in(scope.features());
    }
}
