package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** The generator of each block type. Hats have none: {@link GameWriter} builds the game around them. */
final class Meanings {
    /** Says what a block means. */
    @FunctionalInterface
    interface Meaning<T> {
        T of(Block block, Scope scope);
    }

    static final Meanings ALL = new Meanings(List.of(
            EventSteps::register,
            LogicSteps::register,
            LoopSteps::register,
            MathSteps::register,
            VariableSteps::register,
            BuiltInSteps::register,
            CartridgeRamSteps::register,
            SubroutineSteps::register,
            PlayerSteps::register,
            MissileSteps::register,
            MotionSteps::register,
            PhysicsSteps::register,
            InputSteps::register,
            CollisionSteps::register,
            PlayfieldSteps::register,
            DataSteps::register,
            TitleSteps::register,
            SceneSteps::register,
            ScoreSteps::register,
            TextSteps::register,
            SoundSteps::register,
            MusicSteps::register,
            VoxSteps::register,
            CodeSteps::register,
            CommentSteps::register));

    private final Map<String, Meaning<List<Step>>> statements = new HashMap<>();
    private final Map<String, Meaning<Value>> numbers = new HashMap<>();
    private final Map<String, Meaning<Truth>> truths = new HashMap<>();

    private Meanings(List<Consumer<Meanings>> categories) {
        categories.forEach(category -> category.accept(this));
    }

    void steps(BlockType type, Meaning<List<Step>> meaning) {
        statements.put(type.id(), meaning);
    }

    void step(BlockType type, Meaning<Step> meaning) {
        steps(type, (block, scope) -> List.of(meaning.of(block, scope)));
    }

    /** For a number that is a byte, wherever it is plugged in. */
    void number(BlockType type, Meaning<Value> meaning) {
        wideNumber(type, (block, scope) -> Values.lowByte(meaning.of(block, scope)));
    }

    /** For a number that is worked out in 16 bits where a big number takes part. */
    void wideNumber(BlockType type, Meaning<Value> meaning) {
        numbers.put(type.id(), meaning);
    }

    void truth(BlockType type, Meaning<Truth> meaning) {
        truths.put(type.id(), meaning);
    }

    List<Step> stepsOf(Block block, Scope scope) {
        return find(statements, block).of(block, scope);
    }

    Value numberOf(Block block, Scope scope) {
        return find(numbers, block).of(block, scope);
    }

    Truth truthOf(Block block, Scope scope) {
        return find(truths, block).of(block, scope);
    }

    private static <T> Meaning<T> find(Map<String, Meaning<T>> meanings, Block block) {
        return Objects.requireNonNull(meanings.get(block.type()), block.type());
    }
}
