package dev.woodgrain.codegen.generator.writer;

import static dev.woodgrain.codegen.generator.program.Steps.jump;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.codegen.generator.layout.Housing;
import dev.woodgrain.codegen.generator.layout.Layout;
import dev.woodgrain.codegen.generator.layout.RomSize;
import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.lowering.Op;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Target;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Power on jumps to a routine that was cut in two, with a piece for each bank. */
class BasicWriterTest {
    private final Mark start = new Mark("start");
    private final Mark later = new Mark("later");
    private final Routine game = new Routine(start, "Game", false, List.of(jump(start)));
    private final Listing head = piece(game, start, jump(later));
    private final Listing tail = piece(game, later, jump(later));

    @Test
    void aJumpToWhatComesNextIsLeftOut() {
        assertThat(written(head, tail)).doesNotContain("goto _Start");
    }

    @Test
    void aJumpToARoutineStaysIfItsLaterPieceComesNext() {
        assertThat(written(tail, head)).contains("goto _Start bank2");
    }

    private String written(Listing inFirstBank, Listing inSecondBank) {
        Routine powerOn = new Routine(new Mark("power on"), "Power on", false, List.of());
        List<List<Listing>> banks =
                List.of(List.of(piece(powerOn, powerOn.entry(), jump(start)), inFirstBank), List.of(inSecondBank));
        Target target = new Features(new Sketch().project()).target();
        Housing housing =
                Housing.of(new Program(List.of(), List.of(game), target)).orElseThrow();
        return BasicWriter.write(
                        target,
                        new Layout(RomSize.K8, banks, 0, Optional.empty()),
                        new Vocabulary(housing.allocation()),
                        Set.of())
                .text();
    }

    private static Listing piece(Routine routine, Step... steps) {
        return new Listing(
                routine, Stream.of(steps).map(step -> new Op(step, List.of())).toList());
    }
}
