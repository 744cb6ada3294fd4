package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.type.BlockType;
import java.util.List;
import java.util.stream.Stream;

/** A drawer of the toolbox, in the toolbox's order. */
public enum Category {
    EVENTS("Events", 0xE09A00),
    LOGIC("Logic", 0xE8790C),
    LOOPS("Loops", 0x2FA35A),
    MATH("Math", 0x5D9E1F),
    VARIABLES("Variables", 0xE5533D),
    DATA("Data", 0xC2563A),
    SUBROUTINES("Subroutines", 0xE0457B),
    PLAYERS("Players", 0x8A5CF0),
    MISSILES("Missiles and ball", 0x5A67E0),
    MOTION("Motion", 0x2F86F0),
    INPUT("Controls", 0x1598C4),
    COLLISIONS("Collisions", 0x0E9F9A),
    PLAYFIELD("Playfield", 0xA9713A),
    TITLE("Title screen", 0xC2410C),
    SCENE("Scene", 0x6E8F2A),
    SCORE("Score", 0x5F7C96),
    TEXT("Text", 0x3F7F6B),
    SOUND("Sound", 0xC04FC8),
    MUSIC("Music", 0x9B3FB5),
    VOX("AtariVox", 0xB8436F),
    CODE("Code", 0x56606B),
    COMMENTS("Comments", 0x8A8570),

    /** It has no blocks of its own: the toolbox fills it with ready stacks. */
    EXAMPLES("Examples", 0xD2570A);

    private final String label;
    private final int rgb;

    Category(String label, int rgb) {
        this.label = label;
        this.rgb = rgb;
    }

    /** Those that have blocks of their own. */
    public static List<Category> ofBlocks() {
        return Stream.of(values())
                .filter(category -> !category.types().isEmpty())
                .toList();
    }

    public String label() {
        return label;
    }

    /** The colour of its blocks. */
    public int rgb() {
        return rgb;
    }

    public List<BlockType> types() {
        return switch (this) {
            case EVENTS -> EventBlocks.ALL;
            case LOGIC -> LogicBlocks.ALL;
            case LOOPS -> LoopBlocks.ALL;
            case MATH -> MathBlocks.ALL;
            case VARIABLES -> VariableBlocks.ALL;
            case DATA -> DataBlocks.ALL;
            case SUBROUTINES -> SubroutineBlocks.ALL;
            case PLAYERS -> both(PlayerBlocks.ALL, PlayerEffectBlocks.ALL);
            case MISSILES -> MissileBlocks.ALL;
            case MOTION -> both(MotionBlocks.ALL, PhysicsBlocks.ALL);
            case INPUT -> both(InputBlocks.ALL, KeypadBlocks.ALL);
            case COLLISIONS -> CollisionBlocks.ALL;
            case PLAYFIELD -> PlayfieldBlocks.all();
            case TITLE -> TitleBlocks.ALL;
            case SCENE -> SceneBlocks.ALL;
            case SCORE -> ScoreBlocks.ALL;
            case TEXT -> TextBlocks.ALL;
            case SOUND -> SoundBlocks.ALL;
            case MUSIC -> MusicBlocks.ALL;
            case VOX -> VoxBlocks.ALL;
            case CODE -> CodeBlocks.ALL;
            case COMMENTS -> CommentBlocks.ALL;
            case EXAMPLES -> List.of();
        };
    }

    private static List<BlockType> both(List<BlockType> first, List<BlockType> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
