package dev.woodgrain.codegen.generator;

import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.PlayerEffectBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.RowColourBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.Option;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What the standard kernel has time for. A made-up game leaves out whatever its earlier blocks have left none for. */
final class KernelTime {
    private enum Use {
        MISSILE_0,
        MISSILE_1,
        PADDLE,
        PLAYER_RAINBOW,
        PLAYFIELD_RAINBOW,
        WORKED_OUT_PLAYFIELD_COLOUR
    }

    private static final List<Set<Use>> RIVALS = List.of(
            Set.of(Use.PADDLE, Use.MISSILE_0),
            Set.of(Use.PADDLE, Use.PLAYER_RAINBOW),
            Set.of(Use.PADDLE, Use.PLAYFIELD_RAINBOW),
            Set.of(Use.PLAYER_RAINBOW, Use.MISSILE_0),
            Set.of(Use.PLAYER_RAINBOW, Use.MISSILE_1),
            Set.of(Use.PLAYFIELD_RAINBOW, Use.WORKED_OUT_PLAYFIELD_COLOUR));

    private final Set<Use> taken = EnumSet.noneOf(Use.class);

    /** Says whether there was time for it. The blocks inside it have taken their own. */
    boolean takeFor(Block block) {
        Set<Use> all = EnumSet.copyOf(taken);
        Stream.of(Use.values()).filter(use -> needs(block, use)).forEach(all::add);
        if (RIVALS.stream().anyMatch(all::containsAll)) {
            return false;
        }
        taken.addAll(all);
        return true;
    }

    private static boolean needs(Block block, Use use) {
        return switch (use) {
            case MISSILE_0 -> chooses(block, Sprite.MISSILE_0);
            case MISSILE_1 -> chooses(block, Sprite.MISSILE_1);
            case PADDLE -> InputBlocks.PADDLE_POSITION.isTypeOf(block);
            case PLAYER_RAINBOW -> PlayerEffectBlocks.RAINBOW.isTypeOf(block);
            case PLAYFIELD_RAINBOW -> RowColourBlocks.RAINBOW.isTypeOf(block);
            case WORKED_OUT_PLAYFIELD_COLOUR ->
                coloursPlayfield(block)
                        && (MissileBlocks.CHANGE.isTypeOf(block)
                                || block.input("colour").isPresent());
        };
    }

    private static boolean coloursPlayfield(Block block) {
        return chooses(block, PlayfieldBlocks.Layer.PLAYFIELD)
                || (chooses(block, Sprite.BALL) && chooses(block, MissileBlocks.Property.COLOUR));
    }

    private static boolean chooses(Block block, Option option) {
        return Joining.slots(block, Field.class)
                .anyMatch(field -> field.stored(block).equals(option.stored()));
    }
}
