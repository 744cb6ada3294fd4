package dev.woodgrain.ide.playfield;

import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.ScrollBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.asset.AssetKind;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.document.Trial;
import dev.woodgrain.ide.easel.Sketches;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Medium;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.OptionalInt;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** The assets of the Playfield tab. */
public final class Playfields implements AssetKind<Playfield> {
    private static final int SCANLINES_IN_A_STANDARD_UNIT = 2;

    public static Medium mediumOf(Playfield playfield, Options options) {
        List<Double> heights = PlayfieldGrid.ofStrips(options, playfield).stream()
                .map(grid -> (options.isDpcPlus() ? 1.0 : SCANLINES_IN_A_STANDARD_UNIT) * grid.units() / grid.perRows())
                .toList();
        return Medium.of(PlayfieldGrid.COLUMN_WIDTH, heights.get(0))
                .withStrips(heights)
                .withScreenRows(PlayfieldGrid.finest(options, playfield).rows());
    }

    /** As the game's kernel shows it: at least a screenful, and on the standard kernel one colour for each row. */
    public static Drawing drawingOf(Playfield playfield, Options options) {
        Playfield whole =
                playfield.paddedTo(PlayfieldGrid.finest(options, playfield).rows());
        return options.isDpcPlus()
                ? new Drawing(whole.picture(), whole.colours(), whole.backgroundColours())
                : Drawing.of(
                        whole.picture(),
                        Playfield.spread(whole.colours(), whole.picture().height()));
    }

    /** The standard kernel does not show background colours, and keeps them for a way back to DPC+. */
    static Playfield withDrawing(Playfield playfield, Drawing drawing, Options options) {
        return playfield
                .withPicture(drawing.picture())
                .withColours(drawing.colours())
                .withBackgroundColours(
                        options.isDpcPlus()
                                ? drawing.backgrounds()
                                : playfield.withHeight(drawing.height()).backgroundColours());
    }

    @Override
    public Class<Playfield> type() {
        return Playfield.class;
    }

    @Override
    public String word() {
        return "playfield";
    }

    @Override
    public Playfield create(Id id, String name, Project project) {
        return Playfield.bordered(name, project.options()).as(id, name);
    }

    @Override
    public Region editor(Editing<Playfield> editing) {
        return new PlayfieldEditor(editing);
    }

    @Override
    public String summary(Playfield playfield) {
        return Words.of("playfield.summary", playfield.picture().height());
    }

    @Override
    public OptionalInt firstNumber() {
        return OptionalInt.of(0);
    }

    @Override
    public Node thumbnail(Playfield playfield, Project project, double width, double height) {
        Options options = project.options();
        return Sketches.of(drawingOf(playfield, options), mediumOf(playfield, options), width, height);
    }

    /** A tall one rolls by. */
    @Override
    public List<Block> trial(Playfield playfield, Project project) {
        Block show = PlayfieldBlocks.PLAYFIELD.pointedAt(playfield, PlayfieldBlocks.SHOW.create(project));
        Options options = project.options();
        if (playfield.picture().height() <= PlayfieldGrid.of(options).rows()
                || (options.isDpcPlus() && !playfield.ownRows().isEmpty())) {
            return List.of(show);
        }
        Block scroll = ScrollBlocks.SCROLL
                .create(project)
                .withField(ScrollBlocks.WITH_BACKGROUND.key(), Boolean.toString(options.isDpcPlus()));
        return List.of(show, Trial.forEver(project, List.of(Trial.waiting(project, 2), scroll)));
    }
}
