package dev.woodgrain.codegen.generator.runtime;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import java.util.List;

/** A unit of the runtime: its cells, and what it does in each frame. */
public interface Feature {
    /** Features take their turns in this order, before the picture and after it. */
    enum Stage {
        INTERMISSION,
        /** For reading the timer before anything else is done. */
        TIMING,
        TIMERS,
        FADES,
        SOUND,
        MUSIC,
        TEXT,
        SPEECH,
        PLAYFIELD,
        RIDE,
        AFTER_RIDE,
        FIRE,
        SEEK,
        INERTIA,
        PLATFORM,
        LOCK,
        /** No {@link Intermission} can come from here on. */
        REST,
        SPRITES,
        COLLISIONS,
        REGISTERS,
        SHAKE,
        CONTROLS,
        /** For reading the timer once all else is done. */
        MEASURING
    }

    Stage stage();

    /** Whether it takes its turn even in a frame that only shows a picture. */
    default boolean goesWithEveryPicture() {
        return stage() == Stage.RIDE || stage() == Stage.SPRITES || stage() == Stage.REGISTERS;
    }

    /** By about how many of the timer's ticks its turn can suddenly grow. See {@link Intermission}. */
    default int surge() {
        return 0;
    }

    /** Gives each cell that can be read before a block has set it its first value, 0 included. */
    default List<Step> setUp() {
        return List.of();
    }

    default List<Step> beforePicture() {
        return List.of();
    }

    /** Runs last ahead of a title page, in place of what the page holds up. */
    default List<Step> beforeCurtain() {
        return List.of();
    }

    default List<Step> afterPicture() {
        return List.of();
    }

    /** Runs ahead of a state's start stacks. */
    default List<Step> atStart(EventBlocks.State state) {
        return List.of();
    }

    /** Runs ahead of a state's update stacks, and so not in the frames that a wait takes. */
    default List<Step> beforeUpdate() {
        return List.of();
    }

    /** Runs inside the kernel before the picture, where there are 1,650 cycles to spare, and 475 on DPC+. */
    default List<Step> vblank() {
        return List.of();
    }

    /** Draws below the playfield. On DPC+ the kernel is not gone back to, so it must also end the frame. */
    default List<Step> minikernel() {
        return List.of();
    }

    default List<Routine> routines() {
        return List.of();
    }
}
