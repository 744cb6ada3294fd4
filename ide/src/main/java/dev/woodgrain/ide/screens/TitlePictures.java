package dev.woodgrain.ide.screens;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.TitlePicture;
import dev.woodgrain.ide.asset.AssetKind;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.easel.Sketches;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Frame;
import dev.woodgrain.ide.pixel.Medium;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** The pictures that title pages show. */
final class TitlePictures implements AssetKind<TitlePicture> {
    private static final int FIRST_ROWS = 20;

    static TitlePicture blank(Id id, String name, TitlePicture.Size size) {
        return blank(size, FIRST_ROWS).as(id, name);
    }

    static Medium mediumOf(TitlePicture picture) {
        boolean isBoxed = picture.size().takesBox() && picture.box().extent() != TitlePicture.Extent.OFF;
        return Medium.of(1, picture.size().linesPerRow())
                .withInk(picture.colour())
                .withPaper(isBoxed ? picture.box().colour() : 0)
                .withScreenRows(picture.rowsOutOfSight() > 0 ? picture.rowsInSight() : 0);
    }

    static List<Frame> framesOf(TitlePicture picture) {
        return picture.frames().stream()
                .map(frame -> new Frame(
                        Drawing.of(frame.picture(), picture.hasRowColours() ? frame.colours() : List.of()),
                        frame.duration()))
                .toList();
    }

    static String label(TitlePicture.Size size) {
        return Words.of("picture.size.of", size.width(), size.linesPerRow());
    }

    @Override
    public Class<TitlePicture> type() {
        return TitlePicture.class;
    }

    @Override
    public String word() {
        return "picture";
    }

    @Override
    public TitlePicture create(Id id, String name, Project project) {
        return blank(id, name, TitlePicture.Size.NARROW);
    }

    @Override
    public Region editor(Editing<TitlePicture> editing) {
        return new PictureEditor(editing);
    }

    @Override
    public String summary(TitlePicture picture) {
        return Words.of(
                "picture.summary", label(picture.size()), picture.frames().size());
    }

    @Override
    public Node thumbnail(TitlePicture picture, Project project, double width, double height) {
        return Sketches.of(framesOf(picture).get(0).drawing(), mediumOf(picture), width, height);
    }

    /** A page cannot be built while one of its pictures is gone. */
    @Override
    public Optional<TitlePicture> standIn(TitlePicture picture) {
        return Optional.of(blank(picture.size(), 1).as(picture.id(), picture.name()));
    }

    private static TitlePicture blank(TitlePicture.Size size, int rows) {
        Picture empty = Drawing.pictureOf(size.width(), rows, pixel -> false);
        return TitlePicture.of("", size, List.of(new TitlePicture.Frame(empty, List.of(), Frame.USUAL_DURATION)));
    }
}
