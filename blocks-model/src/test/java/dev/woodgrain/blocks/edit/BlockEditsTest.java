package dev.woodgrain.blocks.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.Samples;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockEditsTest {
    @ParameterizedTest
    @CsvSource({"eight, 3, sixteen, 6", "sixteen, 7, eight, 3", "eight, 255, sixteen, 255", "eight, 3, eight, 3"})
    void anAngleKeepsItsDirectionWhenTheCompassChanges(String from, String angle, String to, String converted) {
        Block number = Block.of(MathBlocks.NUMBER.id()).withField(MathBlocks.VALUE.key(), angle);
        Block fire = Block.of(MotionBlocks.FIRE.id())
                .withField(MotionBlocks.COMPASS.key(), from)
                .withField(MotionBlocks.ANGLE.key(), angle)
                .withInput(MotionBlocks.ANGLE.key(), number);

        Project edited = BlockEdits.setField(Samples.stackOf(fire), fire.id(), MotionBlocks.COMPASS.key(), to);

        Block after = edited.stacks().get(0).top();
        assertThat(MotionBlocks.ANGLE.stored(after)).isEqualTo(converted);
        assertThat(MotionBlocks.ANGLE.plugged(after).map(MathBlocks.VALUE::stored))
                .contains(converted);
    }
}
