package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.CommentBlocks;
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
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.type.Numerals;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Says in blocks what VCS Game Maker did by itself before a game's own blocks ran. */
final class PowerOn {
    private static final int X = 75;
    private static final List<Integer> Y = List.of(75, 25);
    private static final List<Integer> COLOURS = List.of(0x40, 0x80);
    private static final int OLD_BACKGROUND = 0xC4;
    private static final int OLD_MISSILE_WIDTH = 8;

    private final Source from;
    private final Stock stock;

    /** What the game's own blocks have chosen in their lists. */
    private final Set<String> chosen = new HashSet<>();

    private PowerOn(Source from, List<List<Block>> own) {
        this.from = from;
        stock = from.stock();
        own.forEach(stack -> Catalogue.built(new Stack(0, 0, stack)).forEach(this::look));
    }

    static List<List<Block>> stacks(Source from, List<List<Block>> own) {
        List<List<Block>> stacks = new ArrayList<>(List.of(new PowerOn(from, own).stack()));
        TitleRules.noteShowing(from, true)
                .ifPresent(note -> stacks.add(
                        on(from, EventBlocks.Event.TITLE_START).then(note).blocks()));
        return stacks;
    }

    private static Draft on(Source from, EventBlocks.Event event) {
        return from.to(EventBlocks.ON).set(EventBlocks.EVENT, event);
    }

    private void look(Block block) {
        if (!block.marks().disabled()) {
            chosen.addAll(block.fields().values());
            block.children().forEach(this::look);
        }
    }

    private List<Block> stack() {
        Draft steps = colour(PlayfieldBlocks.Layer.BACKGROUND, stock.isOld() ? OLD_BACKGROUND : 0)
                .then(colour(PlayfieldBlocks.Layer.PLAYFIELD, Playfield.FIRST_COLOUR));
        stock.playfields()
                .find(1)
                .ifPresent(first -> steps.then(from.to(PlayfieldBlocks.SHOW).set(PlayfieldBlocks.PLAYFIELD, first)));
        for (int number = 0; number < Y.size(); number++) {
            Sprite player = Sprite.PLAYERS.get(number);
            // A wide picture needs the other player for its right half.
            if (number == 0
                    || chosen.contains(player.stored())
                    || !stock.animations().takeBothPlayers()) {
                steps.then(player(number));
            }
        }
        Sprite.SHOTS.stream().filter(shot -> chosen.contains(shot.stored())).forEach(shot -> steps.then(shot(shot)));
        if (stock.options().score() != Options.Score.NOTHING) {
            steps.then(ScoreRules.withBars(from, from.to(ScoreBlocks.SET)));
        }
        TextRules.noteColour(from, Sums.of(Playfield.FIRST_COLOUR)).ifPresent(steps::then);
        Draft group = from.to(CommentBlocks.GROUP)
                .set(CommentBlocks.TEXT, "Start as VCS Game Maker does")
                .put(CommentBlocks.DO, steps.blocks());
        return on(from, EventBlocks.Event.POWER_ON).then(group).blocks();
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

    private Draft shot(Sprite shot) {
        return from.to(MissileBlocks.PLACE)
                .set(MissileBlocks.SHOT, shot)
                .set(MissileBlocks.X, 0)
                .set(MissileBlocks.Y, 0)
                .then(MissileRules.set(from, shot, MissileBlocks.Property.HEIGHT)
                        .set(MissileBlocks.VALUE, stock.extraRow()))
                .then(MissileRules.set(from, shot, MissileBlocks.Property.WIDTH)
                        .set(MissileBlocks.VALUE, stock.isOld() && shot != Sprite.BALL ? OLD_MISSILE_WIDTH : 1));
    }
}
