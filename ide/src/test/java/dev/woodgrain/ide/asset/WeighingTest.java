package dev.woodgrain.ide.asset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.ide.data.Tables;
import dev.woodgrain.ide.examples.ExampleGame;
import dev.woodgrain.ide.sprites.Animations;
import org.junit.jupiter.api.Test;

class WeighingTest {
    private static final Project GAME = ExampleGame.CATCH_THE_COIN_DELUXE.read();
    private static final Build WHOLE = Builder.build(GAME);

    @Test
    void anAnimationCostsItsRowsEvenIfTheCodeIsLongerWithoutIt() {
        Animation basket = GAME.assets(Animation.class).stream()
                .filter(animation -> animation.name().equals("star basket"))
                .findFirst()
                .orElseThrow();

        assertThat(costOf(new Weighing<>(new Animations(), basket))).isBetween(basket.height(), 5 * basket.height());
    }

    @Test
    void aTableCostsAtLeastItsItems() {
        DataTable table = GAME.assets(DataTable.class).get(0);

        assertThat(costOf(new Weighing<>(new Tables(), table)))
                .isGreaterThanOrEqualTo(table.items().size());
    }

    private static int costOf(Weighing<?> weighing) {
        return weighing.bytes(WHOLE, Builder.build(weighing.takenFrom(GAME)));
    }
}
