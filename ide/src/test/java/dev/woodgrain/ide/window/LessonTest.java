package dev.woodgrain.ide.window;

import static dev.woodgrain.ide.editor.EditorRobot.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.ide.editor.EditorRobot;
import dev.woodgrain.ide.play.Picture;
import dev.woodgrain.ide.settings.Settings;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

/** The pupil knows nothing of the blocks: it reads the lesson's sentence, and goes where the marks are. */
class LessonTest extends WindowTest {
    private static final Pattern ORDER = Pattern.compile("[Tt]ype (?<typed>-?\\d+)|choose “(?<chosen>.*?)”");
    private static final int MOST_MOVES = 40;
    private static final int MOST_RUNS = 40;

    /** On a small screen, where the canvas has to pan. */
    @Override
    public void start(Stage unused) {
        Settings settings = new Settings(folder.resolve("own"));
        settings.put("window.width", "1280");
        settings.put("window.height", "688");
        settings.store();
        super.start(unused);
    }

    @Test
    void followingTheMarksMakesAGameInWhichAGhostCanBeCaught() {
        takeUpTheLesson();
        assertThat(window.document().project().stacks()).isEmpty();

        List<String> titles = new ArrayList<>();
        while (title().startsWith("Step") && titles.size() < MOST_MOVES) {
            titles.add(title());
            doAsTold();
        }

        assertThat(title()).isEqualTo("You made an Atari game!");
        assertThat(titles.stream().distinct()).hasSize(10);
        waitUntil("the game has been built", this::isBuilt);
        assertThat(window.document().problemsByBlock().getValue()).isEmpty();
        clickOn("#lesson-play").moveTo("#screen");
        catchAGhost();
    }

    @Test
    void itCanBeLeftAndTakenUpAgainAlsoFromASavedGame() {
        interact(window.startScreen()::show);
        clickOn("#start-lesson");
        doAsTold();

        clickOn("#lesson-leave");
        assertThat(lookup("#lesson").query().isVisible()).isFalse();
        assertThat(lookup("#lesson-ring").query().isVisible()).isFalse();
        takeUpTheLesson();
        assertThat(title()).startsWith("Step 2 of 10");

        user.willPick(folder.resolve("mine.woodgrain"));
        push(KeyCode.SHORTCUT, KeyCode.S).push(KeyCode.SHORTCUT, KeyCode.N);
        assertThat(lookup("#lesson").query().isVisible()).isFalse();
        takeUpTheLesson();
        assertThat(title()).startsWith("Step 2 of 10");

        clickOn("#lesson-restart");
        assertThat(title()).startsWith("Step 1 of 10");
    }

    private void takeUpTheLesson() {
        clickOn("#help-menu").clickOn("First lesson");
    }

    private String title() {
        return onFx(() -> textOf("#lesson-title"));
    }

    private void doAsTold() {
        String task = onFx(() -> textOf("#lesson-task"));
        Matcher order = ORDER.matcher(task);
        waitUntilTheWindowIsStill();
        Bounds ring = mark("#lesson-ring");
        if (!order.find()) {
            Bounds outline = mark("#lesson-outline");
            EditorRobot hand = new EditorRobot(this, window.workspace().blocks());
            hand.hold(
                    new Point2D(ring.getMinX() + 14, ring.getMinY() + 24),
                    new Point2D(outline.getMinX() + 10, outline.getMinY() + 18));
            hand.letGo();
        } else if (order.group("typed") != null) {
            clickOn(ring).write(order.group("typed")).type(KeyCode.ENTER);
        } else {
            clickOn(ring).clickOn(order.group("chosen"));
        }
        waitUntil(
                "the lesson goes on from: " + task,
                () -> !textOf("#lesson-task").equals(task));
        assertThat(onFx(() -> textOf("#lesson-task"))).as("after: %s", task).isNotEqualTo(Words.of("lesson.stray"));
    }

    /** A build may open or close the list of problems, which moves the toolbox's blocks. */
    private void waitUntilTheWindowIsStill() {
        waitUntil("the game has been built", this::isBuilt);
        waitUntil(
                "the window has been laid out",
                () -> !stage.getScene().getRoot().isNeedsLayout());
    }

    /** Where a mark is on the screen. */
    private Bounds mark(String id) {
        Node mark = lookup(id).query();
        waitUntil(id + " is shown for: " + textOf("#lesson-task"), mark::isVisible);
        return onFx(() -> mark.localToScreen(mark.getLayoutBounds()));
    }

    /** Walks towards each ghost until one is caught. A ghost that is missed comes round again. */
    private void catchAGhost() {
        waitUntil(
                "a ghost falls out of the robot's reach",
                () -> ghost().stream().anyMatch(x -> Math.abs(x - robot()) > 12));
        List<Integer> before = onFx(this::score);
        for (int run = 0; run < MOST_RUNS && onFx(this::score).equals(before); run++) {
            int goal = nextGhost();
            int from = onFx(this::robot);
            int way = goal - from;
            if (Math.abs(way) > 4) {
                KeyCode key = way > 0 ? KeyCode.RIGHT : KeyCode.LEFT;
                press(key);
                // A busy machine may not see the robot again before it has gone round the screen.
                waitUntil(
                        "the robot is near the ghost, or past it",
                        () -> (goal - robot()) * Integer.signum(way) <= 6 || (robot() - from) * way < 0);
                release(key);
            } else {
                waitUntil("the ghost has come down", () -> !ghost().equals(OptionalInt.of(goal)));
            }
        }
        assertThat(onFx(this::score)).as("the picture of the score").isNotEqualTo(before);
    }

    private int nextGhost() {
        List<Integer> seen = new ArrayList<>();
        waitUntil("a ghost is in the sky", () -> {
            ghost().ifPresent(seen::add);
            return !seen.isEmpty();
        });
        return seen.get(0);
    }

    /** The ghost is blue, the robot yellow and the score grey. */
    private OptionalInt ghost() {
        return pixels(colour -> blueness(colour) > 0)
                .map(at -> at % Picture.WIDTH)
                .min();
    }

    private int robot() {
        return pixels(colour -> blueness(colour) < 0)
                .map(at -> at % Picture.WIDTH)
                .min()
                .orElse(0);
    }

    private List<Integer> score() {
        return pixels(colour -> blueness(colour) == 0 && (colour & 0xFF) > 0)
                .boxed()
                .toList();
    }

    private IntStream pixels(IntPredicate wanted) {
        Picture now = picture().orElseThrow();
        return IntStream.range(0, now.height() * Picture.WIDTH)
                .filter(at -> wanted.test(now.argbAt(at % Picture.WIDTH, at / Picture.WIDTH)));
    }

    private static int blueness(int argb) {
        return (argb & 0xFF) - (argb >> 16 & 0xFF);
    }
}
