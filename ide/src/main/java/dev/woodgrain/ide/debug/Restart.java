package dev.woodgrain.ide.debug;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.blocks.project.ScoreStyle;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.TextStyle;
import dev.woodgrain.blocks.project.VoxSettings;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.words.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Why a game cannot go on where it was after an edit. */
public enum Restart {
    /** Its variables have no ids to be known by. */
    HAND_WRITTEN,
    START_EVENT,
    /** A start event uses it, and would not run again. */
    START_ASSET,
    OPTIONS,
    /** What is on the screen was drawn from the old one. */
    PLAYFIELD,
    /** The game has not been at the top of its frame loop lately, or that loop is gone. */
    NO_WAY_IN;

    /** For the user. */
    public String sentence() {
        return Words.of("restart." + name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    /** What the edit itself rules out. */
    static Optional<Restart> neededBetween(GameMap old, GameMap edited) {
        if (old.game() instanceof Game.Basic || edited.game() instanceof Game.Basic) {
            return Optional.of(HAND_WRITTEN);
        }
        if (!hardwareOf(old.project()).equals(hardwareOf(edited.project()))) {
            return Optional.of(OPTIONS);
        }
        if (!startOf(old).equals(startOf(edited))) {
            return Optional.of(START_EVENT);
        }
        boolean redrawn = Stream.of(Playfield.class, Scene.class)
                .anyMatch(kind ->
                        !edited.project().assets(kind).containsAll(old.project().assets(kind)));
        if (redrawn) {
            return Optional.of(PLAYFIELD);
        }
        return assetsAtStart(old).equals(assetsAtStart(edited)) ? Optional.empty() : Optional.of(START_ASSET);
    }

    /** The settings, and what start events name; but not animations, which a player takes on as it goes. */
    private static Map<Id, Asset> assetsAtStart(GameMap map) {
        Set<Id> named = new HashSet<>();
        startOf(map).stream()
                .flatMap(List::stream)
                .forEach(block ->
                        block.forEach(inner -> Names.referredToBy(inner).forEach(named::add)));
        return map.project().assets().stream()
                .filter(asset -> isSettings(asset) || (named.contains(asset.id()) && !(asset instanceof Animation)))
                .collect(Collectors.toMap(Asset::id, asset -> asset));
    }

    private static boolean isSettings(Asset asset) {
        return asset instanceof ScoreStyle || asset instanceof TextStyle || asset instanceof VoxSettings;
    }

    private static Options hardwareOf(Project project) {
        return project.options().with(draft -> {
            draft.title = "";
            draft.author = "";
            draft.about = Options.DEFAULT.about();
        });
    }

    /** The stacks that run only as the game or a state starts. */
    private static List<List<Block>> startOf(GameMap map) {
        return map.project().stacksInReadingOrder().stream()
                .filter(stack ->
                        stack.blocks().size() > 1 && runsOnlyAtStart(stack.top().id(), map.outline(), new HashSet<>()))
                .map(Stack::blocks)
                .toList();
    }

    /** Each stack is looked at once, since subroutines that are never built may call each other in a ring. */
    private static boolean runsOnlyAtStart(Id top, Outline outline, Set<Id> seen) {
        Block block = outline.block(top).orElseThrow();
        if (Subroutine.isDefinition(block)) {
            List<Id> callers = outline.callersOf(top);
            return !callers.isEmpty()
                    && callers.stream()
                            .map(outline::topOf)
                            .filter(seen::add)
                            .allMatch(caller -> runsOnlyAtStart(caller, outline, seen));
        }
        return EventBlocks.ON.isTypeOf(block)
                && Stream.of(EventBlocks.State.values())
                        .noneMatch(state -> state.update() == EventBlocks.EVENT.in(block));
    }
}
