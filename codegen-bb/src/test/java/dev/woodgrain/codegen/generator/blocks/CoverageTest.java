package dev.woodgrain.codegen.generator.blocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.codegen.play.Played;
import dev.woodgrain.codegen.play.Rig;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** It runs last, and looks at what the other tests have played. Random programs do not count. */
@Order(Integer.MAX_VALUE)
class CoverageTest {
    @BeforeAll
    static void theOtherTestsHaveRun() {
        assumeTrue(
                Stream.of(LogicStepsTest.class, PlayerStepsTest.class, SoundStepsTest.class, TitleStepsTest.class)
                        .allMatch(test -> Played.hasRun(test.getName())),
                "Only some of the tests are being run.");
    }

    @ParameterizedTest
    @EnumSource(Rig.class)
    void everyBlockIsPlayedOnEachKernelThatHasIt(Rig rig) {
        assertThat(Catalogue.types().stream()
                        .filter(type -> type.worksOn(rig.options().kernel(), type.create(Project.EMPTY))
                                && !Played.includes(type, rig)))
                .as("blocks that no test plays")
                .isEmpty();
    }

    /** A list that several blocks share, such as that of the sprites, needs each choice played in one of them. */
    @Test
    void everyChoiceAndBothStatesOfEveryBoxArePlayed() {
        Map<Object, List<String>> missing = new LinkedHashMap<>();
        for (BlockType type : Catalogue.types()) {
            for (Field field : fieldsOf(type)) {
                List<String> unplayed = valuesOf(field).stream()
                        .filter(value -> !Played.includes(type, field, value))
                        .toList();
                missing.merge(
                        field instanceof Choice<?> choice ? choice.options() : type + " " + field.key(),
                        unplayed,
                        (old, more) -> old.stream().filter(more::contains).toList());
            }
        }
        missing.values().removeIf(List::isEmpty);

        assertThat(missing.entrySet()).as("choices that no test plays").isEmpty();
    }

    /** With those that only some choice brings in. */
    private static List<Field> fieldsOf(BlockType type) {
        Block first = type.create(Project.EMPTY);
        return Stream.concat(
                        Stream.of(first),
                        Joining.slots(first, Field.class)
                                .flatMap(field ->
                                        valuesOf(field).stream().map(value -> first.withField(field.key(), value))))
                .flatMap(block -> Joining.slots(block, Field.class))
                .distinct()
                .toList();
    }

    private static List<String> valuesOf(Field field) {
        if (field instanceof Choice<?> choice) {
            return choice.options().stream().map(Option::stored).toList();
        }
        return field instanceof Checkbox ? List.of("false", "true") : List.of();
    }
}
