package dev.woodgrain.codegen.play;

import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.project.Actor;
import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.TitlePicture;
import java.util.List;

/** Something of every kind that a block can pick from a list. */
public final class Props {
    private Props() {}

    public static Sketch furnish(Sketch sketch) {
        sketch.number("lives");
        sketch.flag("alive");
        sketch.list("bricks", 4);
        sketch.define("jump");
        sketch.define(SubroutineBlocks.DEFINE_FUNCTION, "double", 1, function -> List.of());
        return withAssets(sketch);
    }

    public static Sketch withAssets(Sketch sketch) {
        StarterProject.create().assets().forEach(sketch::asset);
        sketch.asset(Message.of("greeting", "HELLO"));
        sketch.asset(DataTable.blank(Id.fresh(), "levels"));
        sketch.asset(Scene.empty(Id.fresh(), "cave").with(Actor.at(Actor.Part.PLAYER_1, 40, 60)));
        TitlePicture logo = sketch.asset(TitlePicture.of(
                "logo",
                TitlePicture.Size.NARROW,
                List.of(new TitlePicture.Frame(Picture.of(("XX.".repeat(16) + "\n").repeat(6)), List.of(), 1))));
        sketch.asset(
                new TitlePage(Id.fresh(), "front", 0, List.of(TitlePage.Card.of(new TitlePage.Graphic(logo.id())))));
        return sketch;
    }
}
