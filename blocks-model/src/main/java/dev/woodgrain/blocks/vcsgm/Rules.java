package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.type.BlockType;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What each block type of VCS Game Maker becomes. */
final class Rules {
    private static final Rules ALL = new Rules();

    private final Map<String, Rule> byType = new HashMap<>();

    /** It may throw {@link NoEqual}. */
    @FunctionalInterface
    interface Rule {
        Draft apply(Source from);
    }

    private Rules() {
        EventRules.register(this);
        LogicRules.register(this);
        MathRules.register(this);
        VariableRules.register(this);
        DisplayRamRules.register(this);
        DataRules.register(this);
        SceneRules.register(this);
        SubroutineRules.register(this);
        PlayerRules.register(this);
        PoolRules.register(this);
        MissileRules.register(this);
        MotionRules.register(this);
        PhysicsRules.register(this);
        GravityRules.register(this);
        InputRules.register(this);
        CollisionRules.register(this);
        PlayfieldRules.register(this);
        DrawingRules.register(this);
        FloodFill.register(this);
        Terrain.register(this);
        Settling.register(this);
        TitleRules.register(this);
        ScoreRules.register(this);
        TwoScoreRules.register(this);
        TextRules.register(this);
        SoundRules.register(this);
        VoxRules.register(this);
    }

    static Optional<Rule> of(String type) {
        return Optional.ofNullable(ALL.byType.get(type));
    }

    void add(String type, Rule rule) {
        byType.put(type, rule);
    }

    /** For a block with nothing to fill in. */
    void same(String type, BlockType ours) {
        add(type, from -> from.to(ours));
    }
}
