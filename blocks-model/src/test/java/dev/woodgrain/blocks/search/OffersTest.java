package dev.woodgrain.blocks.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.Wording;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import org.junit.jupiter.api.Test;

class OffersTest {
    @Test
    void theToolboxOffersSumsThatDoSomethingAndAFieldThatIsLeftOutKeepsItsOldValue() {
        assertThat(Offers.of(Category.MATH, Project.EMPTY))
                .filteredOn(MathBlocks.ARITHMETIC::isTypeOf)
                .map(block -> Wording.of(block, Project.EMPTY))
                .containsExactly("0 + 0", "0 − 0", "0 × 2", "0 ÷ 2", "0 mod 2");
        assertThat(MathBlocks.RIGHT.typed(Block.of(MathBlocks.ARITHMETIC.id()))).isEqualTo(1);
    }
}
