package dev.woodgrain.ide.vox;

import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.speech.Script;
import dev.woodgrain.blocks.speech.Transcript;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.play.Picture;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.javafx.FontIcon;

/** A line under the television with what the AtariVox last said. It is there from a game's first word on. */
public final class Captions extends Label {
    private final Document document;
    private Project transcribed = Project.EMPTY;
    private Transcript transcript = new Transcript(List.of());

    public Captions(Document document, ObservableValue<Optional<Picture>> picture) {
        super("", new FontIcon("mdi2a-account-voice"));
        this.document = document;
        setId("captions");
        setMnemonicParsing(false);
        setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        setMaxWidth(Double.MAX_VALUE);
        setPrefWidth(0);
        setTooltip(new Tooltip(Words.of("vox.captions")));
        managedProperty().bind(visibleProperty());
        setVisible(false);
        picture.map(shown -> shown.map(Picture::utterance).orElse(List.of())).subscribe(this::show);
        // Not at each restart, which would make all below it jump with every edit.
        document.onOpen(() -> setVisible(false));
    }

    private void show(List<Integer> utterance) {
        if (!utterance.isEmpty()) {
            setVisible(true);
            if (!transcribed.equals(document.project())) {
                transcribed = document.project();
                transcript = new Transcript(Script.wordsOf(transcribed));
            }
        }
        setText(transcript.of(utterance));
    }
}
