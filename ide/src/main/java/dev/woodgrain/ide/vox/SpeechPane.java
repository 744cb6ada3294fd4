package dev.woodgrain.ide.vox;

import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.VoxSettings;
import dev.woodgrain.blocks.speech.Codes;
import dev.woodgrain.blocks.speech.Diction;
import dev.woodgrain.blocks.speech.Phonemes;
import dev.woodgrain.blocks.speech.Word;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.form.TypedText;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.theme.StyleSheets;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The part of the Text tab where the user hears a message, and corrects how it or any of its words is spoken. */
public final class SpeechPane extends VBox {
    private final Setting<Project> project;
    private final Setting<VoxSettings> settings;
    private final Setting<Message> message;
    private final Reciter reciter;
    private final VBox wordRows = Parts.styled(new VBox(), "word-rows");
    private final TitledPane corrections;
    private List<String> listed = List.of();

    public SpeechPane(TabPlace place, Setting<Message> message) {
        this.message = message;
        project = Setting.of(place.document());
        settings = project.part(VoxSettings::of, (whole, changed) -> changed.putInto(whole));
        reciter = new Reciter(place.shared().devices());
        corrections = drawer("vox.corrections", wordRows);

        Setting<String> spokenAs = message.part(Message::spokenAs, (whole, typed) -> whole.withSpokenAs(typed.strip()));
        Region phonemes = Fields.text("vox.spoken-as", spokenAs);
        HBox.setHgrow(phonemes, Priority.ALWAYS);
        HBox whole =
                Parts.styled(new HBox(Parts.button("vox.say", "mdi2p-play", this::sayMessage), phonemes), "speech-row");
        getChildren()
                .add(Parts.section(
                        "vox.speech",
                        whole,
                        Parts.complaint(spokenAs.value().map(SpeechPane::complaintAbout)),
                        corrections,
                        drawer("vox.sounds", soundChart())));
        getStylesheets().add(styleSheet());

        corrections.expandedProperty().subscribe(this::listWords);
        message.value().subscribe(this::listWords);
        settings.value().subscribe(this::listWords);
    }

    static String styleSheet() {
        return StyleSheets.beside(SpeechPane.class, "vox");
    }

    private void sayMessage() {
        Diction diction = Diction.of(project.get());
        Message said = message.get();
        reciter.say(() -> Word.codesOf(diction.say(said)));
    }

    /** Only while the drawer is open, so that a game without speech never loads the dictionary. */
    private void listWords() {
        List<String> words = corrections.isExpanded()
                ? Stream.concat(
                                Diction.spell(message.get().text()).stream(),
                                settings.get().corrections().keySet().stream())
                        .distinct()
                        .toList()
                : List.of();
        if (!words.equals(listed)) {
            listed = words;
            wordRows.getChildren().setAll(words.stream().map(this::wordRow).toList());
        }
    }

    private Node wordRow(String word) {
        String usual = Phonemes.write(Diction.of(Project.EMPTY).soundsOf(word));
        Setting<String> phonemes = settings.part(
                all -> all.corrections().getOrDefault(word, usual),
                (all, typed) -> typed.isBlank() || typed.strip().equalsIgnoreCase(usual)
                        ? all.withoutCorrection(word)
                        : all.withCorrection(word, typed.strip().toUpperCase(Locale.ROOT)));
        Consumer<String> correct = typed -> phonemes.set(Words.of("vox.edit.correct", word), typed);

        TypedText box = Parts.identify(new TypedText(phonemes.value(), correct), "word-" + word);
        HBox.setHgrow(box, Priority.ALWAYS);
        Label name = Parts.styled(new Label(word), "word");
        name.setLabelFor(box);
        Button play = Parts.tool("vox.say-word", "mdi2p-play", () -> {
            box.handOver();
            List<Integer> codes = Phonemes.read(phonemes.get()).codes();
            reciter.say(() -> codes);
        });
        Button forget = Parts.tool("vox.forget", "mdi2r-restore", () -> correct.accept(""));
        forget.visibleProperty().bind(phonemes.value().map(now -> !now.equals(usual)));
        return new VBox(
                Parts.styled(new HBox(name, play, box, forget), "word-row"),
                Parts.complaint(phonemes.value().map(SpeechPane::complaintAbout)));
    }

    private Node soundChart() {
        FlowPane chart = Parts.styled(new FlowPane(), "sound-chart");
        Codes.examples().forEach((name, example) -> {
            Button sound = new Button(example, Parts.styled(new Label(name), "sound-name"));
            sound.setAccessibleText(name + ", " + example);
            sound.setOnAction(event -> reciter.say(() -> Codes.named(name)));
            chart.getChildren().add(sound);
        });
        return Parts.column(chart, Parts.note(Words.of("vox.other-words")));
    }

    private static TitledPane drawer(String key, Node contents) {
        TitledPane drawer = Parts.identify(new TitledPane(Words.of(key), contents), key);
        drawer.setExpanded(false);
        drawer.setAnimated(false);
        return Parts.styled(drawer, "speech-drawer");
    }

    private static String complaintAbout(String phonemes) {
        return Phonemes.read(phonemes)
                .mistake()
                .map(mistake ->
                        mistake.complaint().cause() + " " + mistake.complaint().remedy())
                .orElse("");
    }
}
