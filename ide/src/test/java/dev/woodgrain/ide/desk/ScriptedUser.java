package dev.woodgrain.ide.desk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.ide.dialog.Answer;
import dev.woodgrain.ide.dialog.Choosers;
import dev.woodgrain.ide.dialog.Prompts;
import dev.woodgrain.ide.files.FileKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Picks the files and gives the answers that a test has lined up. A question with no answer lined up is a failure. */
public final class ScriptedUser implements Prompts, Choosers {
    private final Queue<Path> files = new ConcurrentLinkedQueue<>();
    private final Queue<Answer> answers = new ConcurrentLinkedQueue<>();
    private final List<String> heard = new ArrayList<>();

    public void willPick(Path file) {
        files.add(file);
    }

    public void willAnswer(Answer... next) {
        answers.addAll(List.of(next));
    }

    public String heard() {
        return String.join("\n", heard);
    }

    @Override
    public Answer ask(String headline, String text, Answer... offered) {
        heard.add(headline + " " + text);
        Answer answer = answers.poll();
        assertThat(answer).as(headline).isIn((Object[]) offered);
        return answer;
    }

    @Override
    public void mention(String text) {
        heard.add(text);
    }

    @Override
    public Optional<Path> toOpen(String title, List<FileKind> kinds, Path folder) {
        return Optional.ofNullable(files.poll());
    }

    @Override
    public Optional<Path> toSave(String title, FileKind kind, Path suggestion) {
        return Optional.ofNullable(files.poll());
    }
}
