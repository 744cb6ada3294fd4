package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayerEffectBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.RowColourBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.check.Problem;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.generator.Generator;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What the hardware forbids is said on a block, with a fix after which the game builds without a word. */
class SpriteProblemsTest {
    private static final String TO_DPC_PLUS = "Switch to DPC+";

    static Stream<Arguments> faults() {
        return Stream.of(
                fault("only players 0 and 1", TO_DPC_PLUS, Rig.STANDARD, sketch -> List.of(place(Sprite.PLAYER_2))),
                fault(
                        "only players 0 and 1",
                        TO_DPC_PLUS,
                        Rig.STANDARD,
                        sketch -> List.of(block(PlayerBlocks.RANGE, 1, 5))),
                fault("its player’s colour", TO_DPC_PLUS, Rig.STANDARD, sketch -> List.of(paint(Sprite.MISSILE_1))),
                fault("the playfield’s colour", "Use missile 0", Rig.DPC_PLUS, sketch -> List.of(paint(Sprite.BALL))),
                fault(
                        "cannot have a rainbow",
                        TO_DPC_PLUS,
                        Rig.STANDARD,
                        sketch -> List.of(block(PlayerEffectBlocks.RAINBOW, Sprite.PLAYER_0), place(Sprite.MISSILE_0))),
                fault(
                        "with missile 1, so it has one colour",
                        TO_DPC_PLUS,
                        Rig.STANDARD,
                        sketch -> List.of(dress(sketch, "X.......", List.of(0x44)), place(Sprite.MISSILE_1))),
                fault(
                        "only the left half shows",
                        TO_DPC_PLUS,
                        Rig.STANDARD,
                        sketch -> List.of(dress(sketch, "X".repeat(16), List.of()), place(Sprite.PLAYER_0))),
                fault(
                        "reads a paddle",
                        "Use missile 1",
                        Rig.STANDARD,
                        sketch -> List.of(place(Sprite.MISSILE_0), readPaddle(sketch))),
                fault(
                        "colours of their own",
                        "Disable the block",
                        Rig.STANDARD,
                        sketch -> List.of(block(RowColourBlocks.RAINBOW), readPaddle(sketch))),
                fault("colours of their own", "Give it one colour", Rig.STANDARD, sketch -> {
                    Playfield striped = Playfield.bordered("stripes", Rig.STANDARD.options())
                            .withColours(List.of(0x44, 0x86));
                    return List.of(block(PlayfieldBlocks.SHOW, sketch.asset(striped)), readPaddle(sketch));
                }),
                fault("are filled", "Leave the lines blank", Rig.STANDARD, sketch -> {
                    sketch.withOptions(draft -> draft.blankLines = false);
                    return List.of(place(Sprite.MISSILE_0));
                }),
                fault(
                        "measure a paddle",
                        "Switch to the standard kernel",
                        Rig.DPC_PLUS,
                        sketch -> List.of(readPaddle(sketch))),
                fault(
                        "No block says which players",
                        "Number players 1 to 9",
                        Rig.DPC_PLUS,
                        sketch -> List.of(numbered(1))),
                fault(
                        "can be 2 to 4",
                        "Use 4",
                        Rig.DPC_PLUS,
                        sketch -> List.of(block(PlayerBlocks.RANGE, 2, 4), numbered(7))),
                fault(
                        "can be 2 to 3",
                        "Use 2",
                        Rig.DPC_PLUS,
                        sketch -> List.of(block(PlayerBlocks.RANGE, 2, 3), numbered(block(MathBlocks.NUMBER, 0)))),
                fault(
                        "Another block says",
                        "Delete the block",
                        Rig.DPC_PLUS,
                        sketch -> List.of(block(PlayerBlocks.RANGE, 1, 3), block(PlayerBlocks.RANGE, 1, 4))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void theBlockSaysWhyAndOneClickMendsIt(String words, String fixName, Project broken) {
        List<Problem> problems = Generator.generate(broken).problems();

        assertThat(problems)
                .singleElement()
                .satisfies(problem -> assertThat(problem.cause()).contains(words));
        Edit fix = problems.get(0).fix().orElseThrow();
        assertThat(fix.name()).isEqualTo(fixName);
        assertThat(Builder.build(fix.applyTo(broken)).diagnostics()).isEmpty();
    }

    private static Arguments fault(String words, String fix, Rig rig, Function<Sketch, List<Block>> blocks) {
        Sketch sketch = new Sketch(rig);
        return arguments(
                words,
                fix,
                sketch.atStart(blocks.apply(sketch).toArray(Block[]::new)).project());
    }

    private static Block place(Sprite sprite) {
        return block(sprite.isPlayer() ? PlayerBlocks.PLACE : MissileBlocks.PLACE, sprite);
    }

    private static Block readPaddle(Sketch sketch) {
        return set(sketch.number("knob"), block(InputBlocks.PADDLE_POSITION));
    }

    private static Block numbered(Object number) {
        return block(PlayerBlocks.PLACE, Sprite.NUMBERED_PLAYER, number);
    }

    private static Block paint(Sprite shot) {
        return block(MissileBlocks.SET, shot, MissileBlocks.Property.COLOUR);
    }

    private static Block dress(Sketch sketch, String row, List<Integer> colours) {
        sketch.animation("first", 1, "X.......");
        Animation animation =
                new Animation(Id.fresh(), "look", List.of(new Animation.Frame(Picture.of(row), 1, colours)));
        return block(PlayerBlocks.SET_ANIMATION, Sprite.PLAYER_1, sketch.asset(animation));
    }
}
