package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.TitleBlocks;
import dev.woodgrain.blocks.check.Fixes;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.TitlePicture;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Complaint;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.screens.Flipbook;
import dev.woodgrain.codegen.generator.screens.Pages;
import dev.woodgrain.codegen.generator.screens.Poster;
import dev.woodgrain.codegen.generator.screens.TitleScreen;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Title pages and their pictures. */
final class TitleSteps {
    private TitleSteps() {}

    static void register(Meanings meanings) {
        meanings.steps(TitleBlocks.DRAW, TitleSteps::draw);
        meanings.steps(TitleBlocks.END, (block, scope) -> screen(block, scope).end());
        meanings.steps(TitleBlocks.START, (block, scope) -> screen(block, scope).start());
        meanings.steps(
                TitleBlocks.SET_BACKGROUND,
                (block, scope) -> screen(block, scope).setBackground(scope.number(block, TitleBlocks.COLOUR)));
        meanings.step(
                TitleBlocks.RESET_BACKGROUND,
                (block, scope) -> screen(block, scope).resetBackground());
        meanings.steps(TitleBlocks.SET_PLAYER_FRAME, TitleSteps::setPlayerFrame);
        registerPlaying(meanings);
        registerScrolling(meanings);
        registerColouring(meanings);
    }

    private static void registerPlaying(Meanings meanings) {
        onPoster(
                meanings,
                TitleBlocks.ANIMATE,
                (block, scope) -> poster -> List.of(poster.flipbook()
                        .play(TitleBlocks.DIRECTION.is(block, TitleBlocks.Direction.REVERSE), playsOnce(block))));
        onPoster(
                meanings,
                TitleBlocks.SET_FRAME,
                (block, scope) -> poster -> poster.flipbook()
                        .jumpTo(scope.number(block, TitleBlocks.FRAME), TitleBlocks.HOLD.in(block), playsOnce(block)));
        onPoster(
                meanings,
                TitleBlocks.WHEN_FINISHED,
                (block, scope) ->
                        poster -> List.of(scope.listen(block, poster.flipbook().finished(), TitleBlocks.DO)));
    }

    private static void registerScrolling(Meanings meanings) {
        onScrolling(
                meanings,
                TitleBlocks.SET_SCROLL,
                (block, scope) -> poster -> List.of(poster.scrollTo(scope.number(block, TitleBlocks.ROW))));
        onScrolling(meanings, TitleBlocks.SCROLL, (block, scope) -> poster -> {
            boolean down = TitleBlocks.WAY.is(block, TitleBlocks.Way.DOWN);
            Value rows = scope.number(block, TitleBlocks.ROWS);
            return TitleBlocks.STOP.in(block) ? poster.scrollToEdge(down, rows) : poster.scrollRound(down, rows);
        });
        onScrolling(
                meanings,
                TitleBlocks.WHEN_AT_EDGE,
                (block, scope) -> poster -> List.of(scope.listen(
                        block, poster.reached(TitleBlocks.EDGE.is(block, TitleBlocks.Edge.BOTTOM)), TitleBlocks.DO)));
    }

    private static void registerColouring(Meanings meanings) {
        onPoster(
                meanings,
                TitleBlocks.SET_COLOUR,
                (block, scope) -> poster -> poster.setColour(scope.number(block, TitleBlocks.COLOUR)));
        onPoster(
                meanings,
                TitleBlocks.FADE,
                (block, scope) -> poster -> poster.fadeTo(
                        scope.number(block, TitleBlocks.COLOUR), scope.number(block, TitleBlocks.FRAMES)));
        onBoxed(
                meanings,
                TitleBlocks.SET_BOX,
                (block, scope) -> poster -> List.of(poster.setBox(
                        TitlePicture.Extent.valueOf(TitleBlocks.BOX.in(block).name()))));
        onBoxed(
                meanings,
                TitleBlocks.SET_BOX_COLOUR,
                (block, scope) -> poster -> List.of(poster.setBoxColour(scope.number(block, TitleBlocks.COLOUR))));
    }

    private static void onScrolling(Meanings meanings, BlockType type, OnPoster meaning) {
        onPoster(meanings, type, (block, scope) -> {
            if (picture(block, scope).rowsOutOfSight() == 0) {
                scope.warn(
                        block,
                        "All of “" + picture(block, scope).name() + "” is in sight, so it cannot scroll.",
                        "On the Title tab, give it a window that is lower than the picture.");
            }
            return meaning.of(block, scope);
        });
    }

    private static void onBoxed(Meanings meanings, BlockType type, OnPoster meaning) {
        onPoster(meanings, type, (block, scope) -> {
            if (!picture(block, scope).size().takesBox()) {
                scope.warn(
                        block,
                        "A picture that is 96 pixels wide can have no box, so this does nothing.",
                        "Pick one that is 48 wide, or take the block out.",
                        Fixes.delete(block));
            }
            return meaning.of(block, scope);
        });
    }

    private static void onPoster(Meanings meanings, BlockType type, OnPoster meaning) {
        meanings.steps(type, (block, scope) -> {
            Optional<Poster> poster = screen(scope).poster(TitleBlocks.PICTURE.in(block));
            if (poster.isEmpty()) {
                scope.warn(
                        block,
                        "No page that the game draws shows “"
                                + picture(block, scope).name() + "”, so this does nothing.",
                        "Put the picture on a page, and draw that page.");
                return List.of();
            }
            return meaning.of(block, scope).apply(poster.get());
        });
    }

    /** What a block does with the picture that it names. */
    private interface OnPoster extends Meanings.Meaning<Function<Poster, List<Step>>> {}

    private static List<Step> draw(Block block, Scope scope) {
        TitlePage page = page(block, scope);
        Optional<Complaint> fault = Pages.fault(page, scope.game().project());
        if (fault.isPresent()) {
            scope.error(block, fault.get().cause(), fault.get().remedy());
            return List.of();
        }
        for (EventBlocks.State state : EventBlocks.State.values()) {
            if (!scope.isCalled() && EventBlocks.EVENT.in(scope.top()) == state.update()) {
                boolean always = scope.game().project().stacks().stream()
                        .anyMatch(stack -> stack.blocks().contains(block));
                if (always || state == EventBlocks.State.TITLE) {
                    screen(scope).openWith(state, Optional.of(page).filter(known -> always));
                }
            }
        }
        return List.of(screen(scope).draw(page));
    }

    private static List<Step> setPlayerFrame(Block block, Scope scope) {
        Sprite player = TitleBlocks.PLAYER.in(block);
        List<Flipbook> flipbooks = screen(scope).flipbooksOf(player == Sprite.PLAYER_0 ? 0 : 1);
        if (flipbooks.isEmpty()) {
            scope.warn(
                    block,
                    "No page that the game draws has " + player.label() + " on a card, so this does nothing.",
                    "Add a players card to a page on the Title tab, and give the player an animation there.");
        }
        Preparation first = new Preparation();
        Value frame = first.hold(scope.number(block, TitleBlocks.FRAME));
        flipbooks.forEach(flipbook -> first.add(flipbook.jumpTo(frame, false, playsOnce(block))));
        return first.then();
    }

    private static boolean playsOnce(Block block) {
        return TitleBlocks.PLAYBACK.is(block, TitleBlocks.Playback.ONCE);
    }

    /** For a block that is about all pages. */
    private static TitleScreen screen(Block block, Scope scope) {
        if (scope.game().all(TitleBlocks.DRAW).isEmpty()) {
            scope.warn(
                    block,
                    "The game draws no title page, so this does nothing.",
                    "Put “draw title page” under “on title screen update”.");
        }
        return screen(scope);
    }

    private static TitleScreen screen(Scope scope) {
        return TitleScreen.in(scope.features(), () -> {
            Map<TitlePage, List<Id>> pages = new LinkedHashMap<>();
            scope.game()
                    .all(TitleBlocks.DRAW)
                    .forEach(block -> pages.computeIfAbsent(page(block, scope), first -> new ArrayList<>())
                            .add(block.id()));
            pages.keySet()
                    .removeIf(page -> Pages.fault(page, scope.game().project()).isPresent());
            return pages;
        });
    }

    private static TitlePage page(Block block, Scope scope) {
        return scope.game().asset(TitleBlocks.PAGE.in(block), TitlePage.class);
    }

    private static TitlePicture picture(Block block, Scope scope) {
        return scope.game().asset(TitleBlocks.PICTURE.in(block), TitlePicture.class);
    }
}
