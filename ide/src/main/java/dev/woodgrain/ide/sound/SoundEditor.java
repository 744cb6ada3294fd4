package dev.woodgrain.ide.sound;

import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.SoundRecipe;
import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.blocks.project.Waveform;
import dev.woodgrain.blocks.sound.Pitch;
import dev.woodgrain.codegen.generator.sound.EffectTables;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.overlay.Menus;
import dev.woodgrain.ide.play.Recital;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The form of one sound: what it is, how it is shaped, and how it behaves in a song. */
final class SoundEditor {
    private final Editing<Sound> editing;
    private final Listening listening;
    private final SoundFiles files;
    private final Random random = new Random();

    SoundEditor(Editing<Sound> editing) {
        this.editing = editing;
        listening = new Listening(editing);
        files = new SoundFiles(editing.place());
    }

    Region node() {
        ShapingForms shaping = new ShapingForms(editing, listening, this::play);
        BorderPane root = new BorderPane(Parts.page(tone(), shaping.loudness(), shaping.pitch(), inMusic()));
        root.setTop(strip());
        root.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.SPACE && !(event.getTarget() instanceof TextInputControl)) {
                play();
            }
        });
        return DarkScreen.dress(root);
    }

    private void play() {
        listening.play(recital());
    }

    private Recital recital() {
        return Recital.of(editing.get(), editing.project().getValue());
    }

    private Region strip() {
        FlowPane surprises = Parts.styled(new FlowPane(), "chips");
        for (SoundRecipe recipe : SoundRecipe.values()) {
            Button button = Parts.button("surprise." + recipe.label(), "mdi2d-dice-5-outline", () -> surprise(recipe));
            surprises
                    .getChildren()
                    .add(Parts.shownWhile(editing.value().map(sound -> sound.role() == recipe.role()), button));
        }
        surprises.setPrefWrapLength(2000);
        Region captioned = Fields.captioned("surprise", surprises);
        ((VBox) captioned).setFillWidth(true);
        HBox.setHgrow(captioned, Priority.ALWAYS);
        Button play = Parts.styled(Parts.button("sound.play", "mdi2p-play", this::play), "accent");
        return Parts.styled(new HBox(play, captioned, menu()), "transport");
    }

    private MenuButton menu() {
        return Parts.menu(
                "sound.files",
                "mdi2d-dots-vertical",
                Menus.item(Words.of("sound.wave"), "mdi2w-waveform", () -> files.exportWave(recital())),
                Menus.item(Words.of("sound.export"), "mdi2e-export", () -> files.export(List.of(editing.get()))),
                Menus.item(
                        Words.of("sound.export-all"),
                        "mdi2e-export",
                        () -> files.export(editing.project().getValue().assets(Sound.class))),
                Menus.item(Words.of("sound.import"), "mdi2i-import", () -> files.importAll(Sound.class)),
                Menus.item(Words.of("sound.starters"), "mdi2p-playlist-plus", this::addStarters));
    }

    private void addStarters() {
        files.add(
                Project.EMPTY.withAssets(Stream.of(SoundRecipe.values())
                        .<Asset>map(SoundRecipe::usual)
                        .toList()),
                Sound.class);
    }

    private void surprise(SoundRecipe recipe) {
        Sound made = recipe.surprise(random);
        editing.change(
                Words.of("edit.surprise"), sound -> sound.withTone(made.tone()).withShaping(made.shaping()));
        play();
    }

    private Region tone() {
        Setting<Tone> tone = editing.part(Sound::tone, Sound::withTone);
        return Parts.column(
                Parts.row(
                        Fields.segments(
                                "sound.role",
                                editing.part(Sound::role, Sound::withRole),
                                List.of(Sound.Role.values()),
                                role -> Words.naming("sound.role", role)),
                        Fields.choice(
                                "sound.waveform",
                                tone.part(Tone::waveform, Tone::withWaveform),
                                () -> List.of(Waveform.values()),
                                Waveform::label),
                        Fields.number("sound.pitch", tone.part(Tone::pitch, Tone::withPitch), 0, Tone.LOWEST_PITCH),
                        Fields.number("sound.volume", tone.part(Tone::volume, Tone::withVolume), 0, Tone.LOUDEST),
                        Fields.number("sound.frames", tone.part(Tone::frames, Tone::withFrames), 1, Tone.LONGEST)),
                Parts.note(editing.value().map(SoundEditor::describe)));
    }

    private static String describe(Sound sound) {
        Waveform waveform = sound.tone().waveform();
        Pitch pitch = new Pitch(waveform, sound.tone().pitch());
        int key = pitch.nearestKey();
        List<String> sentences = new ArrayList<>(List.of(waveform.description()));
        if (sound.role() == Sound.Role.INSTRUMENT) {
            sentences.add(Words.of("sound.about.instrument"));
        } else if (waveform.hasPitch() && key >= Note.LOWEST_KEY) {
            sentences.add(Words.of("sound.about.pitch", Math.round(pitch.hertz()), Note.nameOf(key)));
        }
        if (!sound.isForMusic()) {
            sentences.add(Words.of("sound.about.cost", EffectTables.bytesOf(sound)));
        }
        return String.join(" ", sentences);
    }

    private Region inMusic() {
        Setting<Sound.InMusic> inMusic = editing.part(Sound::inMusic, Sound::withInMusic);
        Region reach = Fields.choice(
                "sound.reach",
                inMusic.part(Sound.InMusic::reach, Sound.InMusic::withReach),
                () -> List.of(Sound.Reach.values()),
                each -> Words.naming("sound.reach", each));
        return Parts.shownWhile(
                editing.value().map(Sound::isForMusic),
                Parts.section(
                        "sound.in-music",
                        Parts.row(
                                Fields.number(
                                        "sound.priority",
                                        inMusic.part(Sound.InMusic::priority, Sound.InMusic::withPriority),
                                        1,
                                        Sound.InMusic.HIGHEST_PRIORITY),
                                Fields.colour(
                                        "sound.colour", inMusic.part(Sound.InMusic::colour, Sound.InMusic::withColour)),
                                Parts.shownWhile(
                                        editing.value().map(sound -> sound.role() == Sound.Role.INSTRUMENT), reach))));
    }
}
