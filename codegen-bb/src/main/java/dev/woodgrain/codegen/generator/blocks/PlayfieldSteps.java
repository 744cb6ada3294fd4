package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Values.literal;

import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.edit.OptionEdits;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.codegen.generator.playfield.Backdrop;
import dev.woodgrain.codegen.generator.playfield.RowColours;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Leeway;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;

/** Which playfield is shown, and how. */
final class PlayfieldSteps {
    private PlayfieldSteps() {}

    static void register(Meanings meanings) {
        meanings.steps(PlayfieldBlocks.SHOW, (block, scope) -> backdrop(scope).show(playfield(block, scope)));
        meanings.steps(
                PlayfieldBlocks.SHOW_NUMBER,
                (block, scope) -> Steps.inOrder(showNumber(block, scope), Leeway.waitIfLate(scope.features())));
        meanings.number(
                PlayfieldBlocks.PLAYFIELD_NUMBER,
                (block, scope) -> literal(numberOf(picked(block, scope), block, scope)));
        meanings.steps(PlayfieldBlocks.CLEAR, (block, scope) -> backdrop(scope).clear());
        meanings.steps(
                PlayfieldBlocks.SET_PRIORITY,
                (block, scope) -> scope.features()
                        .playfield()
                        .setInFront(PlayfieldBlocks.PRIORITY.is(block, PlayfieldBlocks.Priority.IN_FRONT)));
        meanings.steps(
                PlayfieldBlocks.DRAW_SCREEN,
                (block, scope) -> List.of(
                        scope.features().onlyPictureNext(), scope.features().nextFrame()));
        DrawingSteps.register(meanings);
        LocatingSteps.register(meanings);
        ScrollSteps.register(meanings);
        RowColourSteps.register(meanings);
    }

    /** The one that a block is going to show. */
    static Playfield playfield(Block block, Scope scope) {
        Playfield playfield = picked(block, scope);
        check(playfield, block, scope);
        return playfield;
    }

    private static List<Step> showNumber(Block block, Scope scope) {
        List<Playfield> all = scope.game().project().assets(Playfield.class);
        OptionalInt fixed = Scope.fixedNumber(block, PlayfieldBlocks.NUMBER);
        if (fixed.isEmpty()) {
            all.forEach(playfield -> check(playfield, block, scope));
            return backdrop(scope).show(scope.number(block, PlayfieldBlocks.NUMBER));
        }
        int number = fixed.getAsInt() & Value.BYTE_MASK;
        if (number >= all.size()) {
            scope.warn(block, "No playfield has that number.", "The first on the Playfield tab has the number 0.");
            return List.of();
        }
        check(all.get(number), block, scope);
        return backdrop(scope).show(all.get(number));
    }

    /** Says what of a playfield this game cannot show. */
    private static void check(Playfield playfield, Block block, Scope scope) {
        numberOf(playfield, block, scope);
        Features features = scope.features();
        if (!scope.isDpcPlus() && !playfield.backgroundColours().isEmpty()) {
            scope.warn(
                    block,
                    "“" + playfield.name() + "” has colours for the background’s rows. "
                            + PlayfieldBlocks.NO_BACKGROUND_ROWS,
                    "Switch the game to DPC+, or take them off on the Playfield tab.",
                    OptionEdits.switchTo(Kernel.DPC_PLUS));
        }
        if (!playfield.colours().isEmpty()) {
            RowColourSteps.checkPaddles(
                    block, scope, change("Give it one colour", playfield, (old, game) -> old.withColours(List.of())));
        }
        Options options = scope.game().project().options();
        if (!PlayfieldGrid.ofStrips(options, playfield).stream().allMatch(PlayfieldGrid.of(options)::equals)) {
            scope.game().checkAtEnd(() -> {
                if (PlayfieldGeometry.in(features).scrolls()
                        || features.all(RowColours.class).stream().anyMatch(RowColours::scrolls)) {
                    scope.error(
                            block,
                            "“" + playfield.name() + "” has a resolution of its own, and a game that scrolls up or down"
                                    + " has only one.",
                            "Give it the game’s rows.",
                            change("Give it the game’s rows", playfield, (old, game) -> old.fitted(game, game)));
                }
            });
        }
    }

    private static Edit change(String name, Playfield playfield, BiFunction<Playfield, Options, Playfield> change) {
        return new Edit(
                name,
                project -> AssetEdits.find(project, playfield.id(), Playfield.class)
                        .map(old -> AssetEdits.replace(project, change.apply(old, project.options())))
                        .orElse(project));
    }

    private static int numberOf(Playfield playfield, Block block, Scope scope) {
        int number = scope.game().project().assets(Playfield.class).indexOf(playfield);
        if (number >= Backdrop.MOST_PLAYFIELDS) {
            scope.error(
                    block,
                    "A game can use only the first " + Backdrop.MOST_PLAYFIELDS + " playfields.",
                    "Delete some that it does not need.");
        }
        return number;
    }

    private static Playfield picked(Block block, Scope scope) {
        return scope.game().asset(PlayfieldBlocks.PLAYFIELD.in(block), Playfield.class);
    }

    private static Backdrop backdrop(Scope scope) {
        return Backdrop.in(scope.features());
    }
}
