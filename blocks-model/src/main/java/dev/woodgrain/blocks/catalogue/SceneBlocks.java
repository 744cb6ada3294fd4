package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Reference;
import java.util.List;

/** Putting the scenes of the Scene tab on the screen. */
public final class SceneBlocks {
    public static final Reference SCENE = Reference.to(Reference.Target.SCENE);
    public static final NumberSocket NUMBER = NumberSocket.counting(Scene.class, 0);

    public static final BlockType SET = BlockType.statement("scene.set")
            .label("set scene to {scene}", SCENE)
            .help("Shows the scene’s playfield, and gives each sprite in it its place and its look. Other sprites stay"
                    + " as they are. Use it where a level or a menu starts.")
            .alsoFoundBy("level", "stage", "room", "layout", "load")
            .build();

    public static final BlockType SET_BY_NUMBER = BlockType.statement("scene.setByNumber")
            .label("set scene to number {number}", NUMBER)
            .help("Chooses a scene by its place in the Scene tab, counted from 0. A number that no scene has does"
                    + " nothing.")
            .alsoFoundBy("level", "stage", "room", "id")
            .build();

    public static final BlockType SCENE_NUMBER = BlockType.number("scene.number")
            .label("number of scene {scene}", SCENE)
            .help("The scene’s place in the Scene tab, counted from 0.")
            .alsoFoundBy("level", "stage", "id")
            .build();

    static final List<BlockType> ALL = List.of(SET, SET_BY_NUMBER, SCENE_NUMBER);

    private SceneBlocks() {}
}
