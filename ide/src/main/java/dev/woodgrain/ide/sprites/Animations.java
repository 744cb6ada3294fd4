package dev.woodgrain.ide.sprites;

import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.asset.AssetKind;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.easel.Sketches;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Frame;
import dev.woodgrain.ide.pixel.Medium;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** The assets of the Sprites tab. */
public final class Animations implements AssetKind<Animation> {
    /** On either kernel. */
    private static final int SCANLINES_IN_A_ROW = 2;

    private static final int FIRST_ROWS = 8;
    private static final int TRIAL_X = 76;
    private static final int TRIAL_MIDDLE = 44;

    public static Medium mediumOf(Animation animation) {
        return Medium.of(animation.stretch().factor(), SCANLINES_IN_A_ROW);
    }

    public static Drawing drawingOf(Animation.Frame frame) {
        return Drawing.of(frame.picture(), frame.colours());
    }

    @Override
    public Class<Animation> type() {
        return Animation.class;
    }

    @Override
    public String word() {
        return "sprites";
    }

    @Override
    public Animation create(Id id, String name, Project project) {
        return blank(id, name, FIRST_ROWS, Frame.USUAL_DURATION);
    }

    @Override
    public Region editor(Editing<Animation> editing) {
        return new AnimationEditor(editing);
    }

    @Override
    public String summary(Animation animation) {
        return Words.of("sprites.summary", animation.frames().size());
    }

    @Override
    public OptionalInt firstNumber() {
        return OptionalInt.of(0);
    }

    @Override
    public Node thumbnail(Animation animation, Project project, double width, double height) {
        return Sketches.of(drawingOf(animation.frames().get(0)), mediumOf(animation), width, height);
    }

    @Override
    public Optional<String> unaskedUse(Animation animation, Project project) {
        return Optional.of(project.assets(Animation.class).indexOf(animation))
                .filter(player -> player == 0 || player == 1)
                .map(player -> Words.of("sprites.at-first", player));
    }

    /** The first two are the players' own until a block says otherwise, so another would take the place of one. */
    @Override
    public Optional<Animation> standIn(Animation animation) {
        return Optional.of(blank(animation.id(), animation.name(), 1, 1));
    }

    @Override
    public List<Block> trial(Animation animation, Project project) {
        // The standard kernel places a player by its foot in pairs of lines, and DPC+ by its top in single ones.
        int y = project.options().isDpcPlus()
                ? Math.max(0, 2 * TRIAL_MIDDLE - animation.height())
                : Math.min(2 * TRIAL_MIDDLE, TRIAL_MIDDLE + animation.height() / 2);
        return List.of(
                PlayerBlocks.ANIMATION.pointedAt(animation, PlayerBlocks.SET_ANIMATION.create(project)),
                PlayerBlocks.PLACE
                        .create(project)
                        .withField(PlayerBlocks.X.key(), Integer.toString(TRIAL_X))
                        .withField(PlayerBlocks.Y.key(), Integer.toString(y)));
    }

    private static Animation blank(Id id, String name, int rows, int duration) {
        Picture picture = Drawing.pictureOf(Animation.WIDTH, rows, pixel -> false);
        return new Animation(id, name, List.of(new Animation.Frame(picture, duration)));
    }
}
