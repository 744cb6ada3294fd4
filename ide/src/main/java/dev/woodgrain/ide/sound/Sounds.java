package dev.woodgrain.ide.sound;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Shaping;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.SoundRecipe;
import dev.woodgrain.ide.asset.AssetKind;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.layout.Pictures;
import dev.woodgrain.ide.paint.Thumbnails;
import dev.woodgrain.ide.words.Words;
import java.util.OptionalInt;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** Sound effects, instruments and drums, as their tab lists them. */
public final class Sounds implements AssetKind<Sound> {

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

    @Override
    public Node thumbnail(Sound sound, Project project, double width, double height) {
        return Thumbnails.of(Pictures.of(sound), width, height);
    }
}
