package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.DataBlocks;
import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.DataTable.Format;
import dev.woodgrain.blocks.project.DataTable.Item;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.Diagnostic;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.emulator.Controller;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@OnEachKernel
class DataStepsTest {
    private final Sketch sketch;
    private final Variable which;
    private final Variable index;
    private final Variable item;
    private final Variable size;
    private final Variable odd;

    DataStepsTest(Rig rig) {
        sketch = new Sketch(rig);
        which = sketch.number("which");
        index = sketch.number("index");
        item = sketch.number("item");
        size = sketch.bigNumber("size");
        odd = sketch.flag("odd");
    }

    @Test
    void aNamedTableGivesItsItemsTheirBitsAndItsSizeAndThenZero() {
        table("unused", 1);
        DataTable speeds = table("speeds", 7, 200, 33);
        Playthrough game = sketch.everyFrame(
                        set(item, block(DataBlocks.ITEM, index, speeds)),
                        set(odd, block(DataBlocks.BIT_IS_SET, 0, index, speeds)),
                        set(size, block(DataBlocks.SIZE, speeds)),
                        set(which, block(DataBlocks.TABLE_NUMBER, speeds)),
                        change(index, 1))
                .play();

        for (int expected : List.of(7, 200, 33, 0)) {
            assertThat(game.variable("item")).isEqualTo(expected);
            assertThat(game.variable("odd")).isEqualTo(expected % 2);
            game.play(1);
        }
        assertThat(game.variable("size")).isEqualTo(3);
        assertThat(game.variable("which")).isEqualTo(1);
        assertThat(game.build().basic()).doesNotContain("unused");
    }

    @Test
    void aTableIsPickedByNumberEvenAmongMoreThanABankHolds() {
        int full = 18;
        IntStream.range(0, full)
                .forEach(n -> table(
                        "full " + n,
                        IntStream.range(0, 256).map(i -> (i * 7 + n) % 256).toArray()));
        table("short", 5, 6);
        Playthrough game = sketch.everyFrame(
                        change(which, 1),
                        change(index, 85),
                        set(item, block(DataBlocks.ITEM_BY_NUMBER, index, which)),
                        set(odd, block(DataBlocks.BIT_IS_SET_BY_NUMBER, 0, index, which)),
                        set(size, block(DataBlocks.SIZE_BY_NUMBER, which)))
                .play();

        for (int n = 1; n <= full + 2; n++, game.play(1)) {
            int expected = n < full ? (n * 85 * 7 + n) % 256 : 0;
            assertThat(game.variable("item")).as("table %d", n).isEqualTo(expected);
            assertThat(game.variable("odd")).isEqualTo(expected % 2);
            assertThat(game.variable("size")).isEqualTo(n < full ? 256 : n == full ? 2 : 0);
        }
    }

    @Test
    void readsByNumberCanStandInsideAndBesideEachOther() {
        table("pointers", 1, 0);
        table("values", 10, 20);
        Block pointer = block(DataBlocks.ITEM_BY_NUMBER, index, which);
        Block value = block(DataBlocks.ITEM_BY_NUMBER, pointer, math(which, "+", 1));
        Playthrough game = sketch.everyFrame(
                        set(item, math(value, "+", block(DataBlocks.ITEM_BY_NUMBER, index, which))))
                .play();

        assertThat(game.variable("item")).isEqualTo(21);
    }

    @Test
    void aTypedNumberBringsOnlyItsOwnTableAndOneThatNoTableHasIsPointedOut() {
        table("unused", 1);
        table("wanted", 8, 9);
        Playthrough game = sketch.everyFrame(
                        change(index, 1),
                        set(item, block(DataBlocks.ITEM_BY_NUMBER, index, 1)),
                        set(size, block(DataBlocks.SIZE_BY_NUMBER, 2)))
                .play();

        assertThat(game.variable("item")).isEqualTo(9);
        assertThat(game.build().basic()).doesNotContain("unused");
        assertThat(game.build().diagnostics()).extracting(Diagnostic::cause).contains("No table has this number.");
    }

    @Test
    void anItemFollowsItsAnimationToAnotherPlaceAndSaysWhenItIsGone() {
        Animation walk = sketch.animation("walk", 1, "XXXXXXXX");
        sketch.animation("jump", 1, "X......X");
        DataTable looks = sketch.asset(
                new DataTable(Id.fresh(), "looks", List.of(Item.ZERO.with(0, Format.ANIMATION, sketch.project())), 1));
        Project project =
                sketch.everyFrame(set(item, block(DataBlocks.ITEM, 0, looks))).project();

        assertThat(Playthrough.of(AssetEdits.move(project, walk.id(), 1), Controller.JOYSTICK)
                        .variable("item"))
                .isEqualTo(1);
        assertThat(Builder.build(AssetEdits.delete(project, walk.id())).diagnostics())
                .extracting(Diagnostic::cause)
                .contains("What item 0 of “looks” stood for is gone, so it is 0.");
    }

    private DataTable table(String name, int... values) {
        List<Item> items = IntStream.of(values)
                .mapToObj(value -> Item.of(value, Format.DECIMAL))
                .toList();
        return sketch.asset(new DataTable(Id.fresh(), name, items, 1));
    }
}
