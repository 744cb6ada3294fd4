package dev.woodgrain.ide.sound;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Shaping;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.SoundRecipe;
import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.blocks.sound.Moment;
import dev.woodgrain.blocks.sound.Synthesis;
import dev.woodgrain.ide.asset.AssetKind;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.paint.Thumbnails;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** Sound effects, instruments and drums, as their tab lists them. */
public final class Sounds implements AssetKind<Sound> {
    private static final int THUMBNAIL_COLUMNS = 26;

    @Override
    public Class<Sound> type() {
        return Sound.class;
    }

    @Override
    public String word() {
        return "sound";
    }

    @Override
    public Sound create(Id id, String name, Project project) {
        return SoundRecipe.COIN.usual().withShaping(Shaping.NONE).as(id, name);
    }

    @Override
    public Region editor(Editing<Sound> editing) {
        return new SoundEditor(editing).node();
    }

    @Override
    public String summary(Sound sound) {
        return Words.naming("sound.role", sound.role());
    }

    @Override
    public OptionalInt firstNumber() {
        return OptionalInt.of(0);
    }

    /** A band that is as thick as the sound is loud, and as high as its pitch. */
    @Override
    public Node thumbnail(Sound sound, Project project, double width, double height) {
        List<Moment> moments = Synthesis.of(sound);
        int margin = Tone.LOUDEST / 2;
        List<String> rows = IntStream.rangeClosed(-margin, Tone.LOWEST_PITCH + margin)
                .mapToObj(pitch -> IntStream.range(0, THUMBNAIL_COLUMNS)
                        .mapToObj(column -> moments.get(column * moments.size() / THUMBNAIL_COLUMNS))
                        .map(moment ->
                                2 * Math.abs(moment.pitch() - pitch) < moment.volume() ? Picture.ON : Picture.OFF)
                        .map(String::valueOf)
                        .collect(Collectors.joining()))
                .toList();
        return Thumbnails.of(new Picture(rows), width, height);
    }
}
