package dev.woodgrain.ide.screens;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.TitleBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.TitlePicture;
import dev.woodgrain.codegen.generator.screens.Pages;
import dev.woodgrain.ide.asset.AssetKind;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.easel.Sketches;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Medium;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** The pages of the Title tab. */
final class TitlePages implements AssetKind<TitlePage> {
    /** Draws the page, and waits for ever. */
    static List<Block> showing(TitlePage page, Project project) {
        return List.of(
                TitleBlocks.PAGE.pointedAt(page, TitleBlocks.DRAW.create(project)),
                LoopBlocks.WAIT_UNTIL.create(project));
    }

    @Override
    public Class<TitlePage> type() {
        return TitlePage.class;
    }

    @Override
    public String word() {
        return "title";
    }

    @Override
    public TitlePage create(Id id, String name, Project project) {
        return new TitlePage(id, name, 0, List.of());
    }

    @Override
    public Region editor(Editing<TitlePage> editing) {
        return new PageEditor(editing);
    }

    @Override
    public String summary(TitlePage page) {
        return Words.of("title.summary", page.cards().size());
    }

    @Override
    public Node thumbnail(TitlePage page, Project project, double width, double height) {
        Optional<TitlePicture> first = page.shown(TitlePage.Graphic.class).stream()
                .flatMap(card -> Pages.picture(card, project).stream())
                .findFirst();
        return Sketches.of(
                first.map(picture -> TitlePictures.framesOf(picture).get(0).drawing())
                        .orElse(Drawing.of(Picture.of("."))),
                first.map(TitlePictures::mediumOf).orElse(Medium.of(1, 1)).withPaper(page.background()),
                width,
                height);
    }

    @Override
    public List<Block> trial(TitlePage page, Project project) {
        return showing(page, project);
    }
}
