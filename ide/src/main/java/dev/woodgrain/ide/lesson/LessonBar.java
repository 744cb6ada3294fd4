package dev.woodgrain.ide.lesson;

import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The lesson's words, above the tab: how far it is, what the step is for, and what to do now. */
final class LessonBar extends VBox {
    private static final PseudoClass DONE = PseudoClass.getPseudoClass("done");
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final HBox dots = Parts.styled(new HBox(), "lesson-dots");
    private final Label title = label("lesson-title");
    private final Label praise = label("lesson-praise");
    private final Label idea = label("lesson-idea");
    private final Label task = label("lesson-task");

    LessonBar(Node helper, Node restart, Node leave) {
        CatchGame.STEPS.forEach(step -> dots.getChildren().add(Parts.styled(new Region(), "lesson-dot")));
        title.setMinWidth(USE_PREF_SIZE);
        praise.setGraphic(new FontIcon("mdi2c-check-circle"));
        praise.visibleProperty().bind(praise.textProperty().isNotEmpty());
        task.setGraphic(new FontIcon("mdi2h-hand-pointing-right"));
        for (Label sentences : List.of(idea, task)) {
            sentences.setWrapText(true);
            sentences.setMinHeight(USE_PREF_SIZE);
        }
        HBox heading = new HBox(title, dots, Parts.spring(), praise, restart, leave);
        HBox doing = new HBox(task, Parts.spring(), helper);
        getChildren().addAll(Parts.styled(heading, "lesson-row"), idea, Parts.styled(doing, "lesson-row"));
        setId("lesson");
    }

    void show(Progress progress) {
        List<Step> steps = CatchGame.STEPS;
        Optional<Step> step = progress.step();
        int index = step.map(steps::indexOf).orElse(steps.size());
        for (int i = 0; i < steps.size(); i++) {
            dots.getChildren().get(i).pseudoClassStateChanged(DONE, progress.isDone(steps.get(i)));
            dots.getChildren().get(i).pseudoClassStateChanged(CURRENT, i == index);
        }
        title.setText(step.map(now -> Words.of("lesson.step", index + 1, steps.size(), now.title()))
                .orElse(Words.of("lesson.end")));
        praise.setText(index == 0 ? "" : steps.get(index - 1).praise());
        idea.setText(step.map(Step::idea).orElse(Words.of("lesson.end.idea")));
        task.setText(progress.hint()
                .map(Hint::sentence)
                .orElse(Words.of(step.isEmpty() ? "lesson.end.task" : "lesson.lost")));
    }

    private static Label label(String id) {
        Label label = new Label();
        label.setId(id);
        return label;
    }
}
