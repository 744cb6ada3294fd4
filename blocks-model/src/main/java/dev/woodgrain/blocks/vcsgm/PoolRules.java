package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.blocks.type.Shape;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Sprite pools: a range of players, of which the hidden ones are free. Their blocks are written out for each. */
final class PoolRules {
    static final String DEFINE = "sprite_pool_define";
    static final String RELEASE = "sprite_pool_release";
    /** The word for the player that a pool's block is working on. */
    static final String MEMBER = "pool";

    private static final String SPAWN = "sprite_pool_spawn";
    private static final String EACH = "sprite_pool_each";
    /** The blocks that give that word its meaning. */
    static final Set<String> LOOPS = Set.of(SPAWN, EACH);

    private PoolRules() {}

    static void register(Rules rules) {
        rules.add(
                DEFINE,
                from -> from.is(Statements.comment("Pool %s is players %s to %s. A hidden one is free"
                        .formatted(from.field("ID", "1"), from.field("FROM", "1"), from.field("TO", "1")))));
        rules.add(SPAWN, PoolRules::spawn);
        rules.add(
                EACH,
                from -> from.is(pool(from, "ID").stream()
                        .map(player -> Statements.when(PlayerRules.isShown(from, player), bodyFor(from, player)))
                        .toList()));
        rules.add(RELEASE, PoolRules::release);
        rules.add("sprite_pool_release_player", PoolRules::release);
        rules.add(
                "sprite_pool_release_all",
                from -> from.is(pool(from, "ID").stream()
                        .flatMap(player -> inUse(from, player, false).blocks().stream())
                        .toList()));
        rules.add("sprite_pool_full", from -> from.is(isFull(from)));
        rules.add("sprite_pool_free", from -> from.is(Sums.not(isFull(from))));
    }

    /** The players of the pool that a block defines. */
    static List<Sprite> members(Original definition) {
        IntSummaryStatistics ends = Stream.of("FROM", "TO")
                .mapToInt(end -> Math.max(
                        1,
                        Math.min(
                                Sprite.PLAYERS.size() - 1,
                                Numerals.parse(definition.field(end)).orElse(1))))
                .summaryStatistics();
        return Sprite.PLAYERS.subList(ends.getMin(), ends.getMax() + 1);
    }

    /** Any block could be about all of a pool, and a condition about any of it too. Empty for one that is not. */
    static Optional<Draft> forWholePool(Source from) {
        for (String field : Original.SPRITE_FIELDS) {
            String word = from.field(field, "").replaceFirst("^player", "");
            if (word.equals("poolall") || word.equals("poolany")) {
                return Optional.of(forEach(from, field, word));
            }
        }
        return from.field("VAR", "").startsWith("playerpoolall")
                        && from.block().type().startsWith("sprite_")
                ? Optional.of(forEach(from, "PLAYER", "poolall"))
                : Optional.empty();
    }

    private static Draft forEach(Source from, String field, String word) {
        StandIns standIns = from.game().standIns();
        List<Block> blocks = pool(from, "POOLID").stream()
                .map(player -> standIns.choosing(standIns.named(from.unmarked(), word, player), field, player))
                .flatMap(copy -> from.game().translate(copy).stream())
                .toList();
        if (Catalogue.hasShape(blocks.get(0), Shape.NUMBER)) {
            throw from.noSuchChoice(field);
        }
        if (!Catalogue.hasShape(blocks.get(0), Shape.TRUTH)) {
            return from.is(blocks);
        }
        return from.is(word.equals("poolany") ? Sums.any(blocks) : Sums.all(blocks));
    }

    private static Draft spawn(Source from) {
        List<Sprite> pool = pool(from, "ID");
        Draft branch = from.to(LogicBlocks.IF);
        for (int arm = 0; arm < pool.size(); arm++) {
            Sprite player = pool.get(arm);
            branch.put(
                            arm == 0 ? LogicBlocks.CONDITION : LogicBlocks.CONDITION.inArm(arm),
                            Sums.not(PlayerRules.isShown(from, player)))
                    .put(
                            arm == 0 ? LogicBlocks.THEN : LogicBlocks.THEN.inArm(arm),
                            inUse(from, player, true)
                                    .then(bodyFor(from, player))
                                    .blocks());
        }
        List<Block> whenFull = from.body("FULL");
        Block block = branch.put(LogicBlocks.ELSE.inArm(1), whenFull).block();
        return from.is(LogicBlocks.ELSES.withCount(
                LogicBlocks.ELSE_IFS.withCount(block, pool.size() - 1), whenFull.isEmpty() ? 0 : 1));
    }

    private static Draft release(Source from) {
        if (from.block().type().equals(RELEASE) && from.field("PLAYER", "").isEmpty()) {
            throw new NoEqual("It is in no sprite pool’s block.");
        }
        return inUse(from, from.sprite("PLAYER"), false);
    }

    /** A hidden player's animation stood still, which also leaves the game more of the frame. */
    static Draft inUse(Source from, Sprite player, boolean isUsed) {
        return PlayerRules.show(from, player, Sums.of(isUsed))
                .then(from.to(PlayerBlocks.PLAY_OR_PAUSE)
                        .set(PlayerBlocks.PLAYER, player)
                        .set(PlayerBlocks.PLAYBACK, isUsed ? PlayerBlocks.Playback.PLAY : PlayerBlocks.Playback.PAUSE));
    }

    private static Block isFull(Source from) {
        return Sums.all(pool(from, "ID").stream()
                .map(player -> PlayerRules.isShown(from, player))
                .toList());
    }

    /** The players of the pool whose ID is in a socket: at least one. */
    private static List<Sprite> pool(Source from, String socket) {
        if (!from.stock().options().isDpcPlus()) {
            throw new NoEqual("Sprite pools need the DPC+ kernel.");
        }
        return from
                .census()
                .with(DEFINE, "ID", Sums.fixed(from.number(socket, 1)).orElse(0))
                .stream()
                .findFirst()
                .map(PoolRules::members)
                .orElseThrow(() -> new NoEqual("Nothing in the project defines its pool."));
    }

    private static List<Block> bodyFor(Source from, Sprite player) {
        return from.game().standIns().named(from, MEMBER, player).body("DO");
    }
}
