package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.type.Numerals;
import java.util.ArrayList;
import java.util.List;

/** Says in blocks what VCS Game Maker did by itself before a game's own blocks ran. */
final class PowerOn {
    private static final int X = 75;
    private static final List<Integer> Y = List.of(75, 25);
    private static final List<Integer> COLOURS = List.of(0x40, 0x80);
    private static final int LATER_X = 40;
    private static final int LATER_Y = 30;
    private static final int STEP_RIGHT = 12;
    private static final int STEP_DOWN = 14;
    private static final int BACKGROUND = 0xC4;
    private static final int DPC_PLUS_SHOT_HEIGHT = 2;
    private static final int OLD_MISSILE_WIDTH = 8;

    private final Source from;
    private final Stock stock;

    private PowerOn(Source from) {
        this.from = from;
        stock = from.stock();
    }

    static List<List<Block>> stacks(Source from) {
        List<List<Block>> stacks = new ArrayList<>(List.of(new PowerOn(from).stack()));
        List<Block> note = TitleRules.noteShowing(from, true);
        if (!note.isEmpty()) {
            stacks.add(Statements.on(EventBlocks.Event.TITLE_START, note));
        }
        return stacks;
    }

    private List<Block> stack() {
        Draft steps = colour(PlayfieldBlocks.Layer.BACKGROUND, BACKGROUND)
                .then(colour(PlayfieldBlocks.Layer.PLAYFIELD, Playfield.FIRST_COLOUR));
        stock.playfields()
                .find(1)
                .ifPresent(first -> steps.then(from.to(PlayfieldBlocks.SHOW).set(PlayfieldBlocks.PLAYFIELD, first)));
        for (Sprite sprite : from.game().shown()) {
            if (!sprite.isPlayer()) {
                steps.then(shot(sprite));
            } else if (Sprite.PLAYERS.indexOf(sprite) < Y.size()) {
                steps.then(player(Sprite.PLAYERS.indexOf(sprite)));
            } else if (!from.census().isInAPool(sprite)) {
                steps.then(laterPlayer(sprite));
            }
            if (stock.options().isDpcPlus() && from.census().isInAPool(sprite)) {
                steps.then(PoolRules.inUse(from, sprite, false));
            }
        }
        if (stock.options().score() != Options.Score.NOTHING) {
            steps.then(ScoreRules.withBars(from, from.to(ScoreBlocks.SET)));
        }
        steps.then(TextRules.noteColour(from, Sums.of(Playfield.FIRST_COLOUR)));
        return Statements.on(
                EventBlocks.Event.POWER_ON, List.of(Statements.group("Start as VCS Game Maker does", steps.blocks())));
    }

    private Draft colour(PlayfieldBlocks.Layer layer, int colour) {
        return from.to(PlayfieldBlocks.SET_COLOUR)
                .set(PlayfieldBlocks.LAYER, layer)
                .set(PlayfieldBlocks.COLOUR, Numerals.hex(colour));
    }

    private Draft player(int number) {
        Sprite player = Sprite.PLAYERS.get(number);
        Animation first = stock.animations().get(player, stock.isOld() && number == 0 ? 1 : 0);
        // The same height on the screen, in the other kernel's terms.
        int y = stock.options().isDpcPlus() ? Math.max(0, 2 * (Y.get(number) - first.height())) : Y.get(number);
        return from.to(PlayerBlocks.PLACE)
                .set(PlayerBlocks.PLAYER, player)
                .set(PlayerBlocks.X, X)
                .set(PlayerBlocks.Y, y)
                .then(PlayerRules.set(from, player, PlayerBlocks.Property.COLOUR)
                        .set(PlayerBlocks.COLOUR, Numerals.hex(COLOURS.get(number))))
                .then(from.to(PlayerBlocks.SET_ANIMATION)
                        .set(PlayerBlocks.PLAYER, player)
                        .set(PlayerBlocks.ANIMATION, first));
    }

    /** From player 2 on, each is a little lower and further right than the one before. */
    private Draft laterPlayer(Sprite player) {
        int steps = Sprite.PLAYERS.indexOf(player) - Y.size();
        return from.to(PlayerBlocks.PLACE)
                .set(PlayerBlocks.PLAYER, player)
                .set(PlayerBlocks.X, LATER_X + steps * STEP_RIGHT)
                .set(PlayerBlocks.Y, LATER_Y + steps * STEP_DOWN);
    }

    private Draft shot(Sprite shot) {
        return from.to(MissileBlocks.PLACE)
                .set(MissileBlocks.SHOT, shot)
                .set(MissileBlocks.X, 0)
                .set(MissileBlocks.Y, 0)
                .then(MissileRules.set(from, shot, MissileBlocks.Property.HEIGHT)
                        .set(
                                MissileBlocks.VALUE,
                                stock.options().isDpcPlus() ? DPC_PLUS_SHOT_HEIGHT : stock.extraRow()))
                .then(MissileRules.set(from, shot, MissileBlocks.Property.WIDTH)
                        .set(MissileBlocks.VALUE, stock.isOld() && shot != Sprite.BALL ? OLD_MISSILE_WIDTH : 1));
    }
}
