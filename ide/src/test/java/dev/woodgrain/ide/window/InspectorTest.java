package dev.woodgrain.ide.window;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.call;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.ide.TestGames;
import dev.woodgrain.ide.debug.Sight;
import dev.woodgrain.ide.debug.Source;
import dev.woodgrain.ide.debug.Stop;
import dev.woodgrain.ide.document.Inspection;
import dev.woodgrain.ide.editor.EditorRobot;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

/** Whole hunts, through the real window. */
class InspectorTest extends WindowTest {
    private final Sketch sketch = new Sketch();
    private final Variable clock = sketch.bigNumber("clock");
    private final Variable lives = sketch.number("lives");

    @Test
    void aWrongWriteIsTracedToItsBlockAndMendedWithoutStartingOver() {
        Block tick = change(clock, 1);
        Block wrong = set(lives, 77);
        Block calling = call(sketch.define("tidy up", wrong));
        Block start = set(lives, 3);
        open(sketch.atStart(start)
                .everyFrame(tick, when(is(clock, "=", 20), List.of(calling)))
                .project());
        clickOn("#look_inside");
        waitUntil("the wrong write is some way back", () -> value(clock) > 40);
        assertThat(inspection().highlights().getValue().running()).isNotEmpty();

        clickOn("#watch-lives .who-set");
        waitForStopAt(wrong);
        assertThat(textOf("#whereabouts")).startsWith("“lives” was set by this");
        assertThat(lookup("#calls .label").queryAllAs(Labeled.class))
                .extracting(Labeled::getText)
                .anyMatch(text -> text.contains("tidy up"));
        assertThat(standing().orElseThrow().calls()).containsExactly(at(wrong), at(calling));
        assertThat(window.document().selectedBlock().get()).contains(wrong.id());
        assertThat(value(clock)).isEqualTo(20);

        doubleClickOn("#watch-clock .value").write("5000").type(KeyCode.ENTER);
        waitUntil("the clock is set by hand", () -> value(clock) == 5000);
        edit(tick, "amount", "2");
        waitUntil("the edited game goes on from there", () -> value(clock) > 5000);
        assertThat(value(lives))
                .as("the frame is played again, and the clock is no longer 20")
                .isEqualTo(3);
        assertThat(textOf("#restarted")).isEmpty();

        edit(start, "value", "5");
        waitUntil("it starts again", () -> value(lives) == 5);
        assertThat(textOf("#restarted")).contains("because you changed how it starts");

        doubleClickOn("#watch-clock .value").write("5000").type(KeyCode.ENTER);
        waitUntil("the clock is set again", () -> value(clock) == 5000);
        clickOn("#debug-menu").clickOn("Start afresh after each edit");
        edit(tick, "amount", "3");
        waitUntil("it starts afresh", () -> value(clock) < 20);
    }

    @Test
    void theGameStopsAtABlockAndAtAChangeAndIsSteppedAndRewound() {
        Block inner = change(lives, 3);
        Subroutine work = sketch.define("work", inner, change(sketch.number("other"), 5));
        Block calling = call(work);
        Block tick = change(clock, 1);
        open(sketch.everyFrame(calling, tick).project());
        waitUntil("there is a past", () -> value(clock) > 40);
        EditorRobot hand = new EditorRobot(this, window.workspace().blocks());

        clickOn("#tidy_up").clickOn(hand.pointOf(calling.id())).push(KeyCode.SHORTCUT, KeyCode.K);
        waitForStopAt(calling);
        clickOn("#inspector-step_block");
        waitForStopAt(inner);
        clickOn("#inspector-step_out");
        waitForStopAt(tick);
        clickOn("#inspector-play");
        waitForStopAt(calling);
        clickOn("#inspector-step_over");
        waitForStopAt(tick);
        int before = value(clock);
        moveTo(hand.pointOf(tick.id())).moveBy(1, 0);
        waitUntil(
                "the tip has the value",
                () -> !lookup((Node node) -> node instanceof Labeled tip
                                && String.valueOf(tip.getText()).startsWith("“clock” is now " + before + "."))
                        .queryAll()
                        .isEmpty());

        clickOn("#debug-menu")
                .clickOn("Stop nowhere")
                .clickOn("#watch-lives .guard")
                .clickOn("#inspector-play");
        waitForStopAt(inner);
        assertThat(textOf("#whereabouts")).startsWith("“lives” has just been changed");

        Bounds timeline = bounds((Node) lookup("#timeline").query()).query();
        clickOn(timeline.getCenterX(), timeline.getCenterY());
        waitUntil("the game is half way back", () -> Math.abs(value(clock) - before / 2) <= before / 8 + 3);
        int rewound = value(clock);
        clickOn("#frame_back");
        waitUntil("it is one frame earlier", () -> value(clock) == rewound - 1);
        clickOn("#step");
        waitUntil(
                "the way forward is kept",
                () -> standing().isPresent() && picture().orElseThrow().status().lastFrame() > before);
    }

    @Test
    void anOverrunNamesItsBlockAndTheMetersLeadToIt() {
        Block slow = block(LoopBlocks.REPEAT, 250, change(lives, math(lives, "×", 3)));
        open(sketch.everyFrame(change(clock, 1), when(is(clock, "=", 15), List.of(slow)))
                .project());
        waitUntil("the notice shows", () -> lookup("#trouble-notice").query().isVisible());
        assertThat(textOf("#trouble-sentences")).contains("a television would jump");
        assertThat(textOf("#culprits .hyperlink")).startsWith("repeat 250");

        clickOn("#rewind-to-trouble");
        waitForStopAt(slow);
        assertThat(value(clock)).isEqualTo(15);
        clickOn("#inspector-step").clickOn("#time-meter").clickOn("Worst");
        waitUntil(
                "the loop is hot",
                () -> inspection().highlights().getValue().heat().getOrDefault(at(slow), 0) > 1000);
        assertThat(textOf("#time-reading")).isEqualTo("none left");

        clickOn("#ram-meter").clickOn("clock");
        assertThat(textOf("#breakdown-total"))
                .startsWith("Variables take these " + textOf("#ram-reading").split(" ")[0] + " bytes");
        assertThat(window.document().selectedBlock().get()).isPresent().isNotEqualTo(Optional.of(slow.id()));
        clickOn("#rom-meter");
        assertThat(textOf("#breakdown-total")).contains(textOf("#rom-reading").split(" ")[0] + " bytes");
    }

    @Test
    void aLinesBreakpointMovesWithItAndThePlayIsSavedAsAScript() throws IOException {
        openBasic(TestGames.doing(" if joy0fire then gosub hit\n drawscreen\n goto main\nhit\n a = a + 1\n return"));
        waitForSpriteNear(60);
        clickOn("#margin-12").type(KeyCode.F5).press(KeyCode.SPACE);
        waitUntil("the game stops", () -> standing().isPresent());
        release(KeyCode.SPACE);
        assertThat(standing().orElseThrow().source()).isEqualTo(new Source.OfLine(12));

        interact(() -> lookup("#basic").<CodeArea>query().insertText(0, " rem a new first line\n"));
        waitUntil(
                "the stop has moved down",
                () -> standing().map(Stop::source).equals(Optional.of(new Source.OfLine(13))));
        assertThat(inspection().breakpoints().get()).containsExactly(new Source.OfLine(13));
        clickOn("Chips");
        waitUntil("the line is disassembled", () -> textOf("#chips-disassembly").contains("inc a"));

        user.willPick(folder.resolve("play"));
        clickOn("#debug-menu").clickOn("Save this play as an input script…");
        waitUntil("the script is there", () -> Files.exists(folder.resolve("play.txt")));
        assertThat(folder.resolve("play.txt")).content().containsPattern("\n\\d+ p0 fire\n");
    }

    private void edit(Block block, String key, String text) {
        Project project = window.document().project();
        changeTo(BlockTree.change(project, block.id(), old -> old.withField(key, text)));
    }

    private void waitForStopAt(Block block) {
        waitUntil(
                "the game stops at " + block, () -> standing().map(Stop::source).equals(Optional.of(at(block))));
    }

    private Optional<Stop> standing() {
        return inspection().sight().get().flatMap(Sight::stop);
    }

    /** -1 until the game is playing. */
    private int value(Variable variable) {
        return inspection()
                .readingOf(variable.id())
                .map(reading -> reading.values().get(0))
                .orElse(-1);
    }

    private Inspection inspection() {
        return window.document().inspection();
    }

    private static Source at(Block block) {
        return new Source.OfBlock(block.id());
    }
}
