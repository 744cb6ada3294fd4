package dev.woodgrain.ide;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.play.Picture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Small games, each of which shows one bright sprite on black. */
public final class TestGames {
    private static final String SPRITE = """
             player0:
             %11111111
             %11111111
            end
             player0x = 60 : player0y = 40
            main
             COLUP0 = $0E
            """;

    private static final String NEXT_FRAME = " drawscreen\n goto main\n";

    public static final String JOYSTICK = SPRITE + """
             if joy0right then player0x = player0x + 1
             if joy0left then player0x = player0x - 1
             if switchreset then player0x = 20
             if switchbw then player0x = 120
            """ + NEXT_FRAME;

    public static final String PADDLE = " set kernel_options no_blank_lines readpaddle\n" + SPRITE + """
             currentpaddle = 0
             drawscreen
             if paddle > 0 then player0x = paddle * 2 + 1 else if joy0left then player0x = 10
             goto main
            """;

    private TestGames() {}

    /** The sprite, with these lines run before each frame. */
    public static String doing(String lines) {
        return SPRITE + lines + "\n" + NEXT_FRAME;
    }

    public static byte[] romOf(String basic) {
        Build build = new Game.Basic(basic, Path.of("test.bas")).build();
        return build.rom().orElseThrow(() -> new AssertionError(build.diagnostics()));
    }

    /** A robot at this place across the screen. */
    public static Project robotAt(int x) {
        Project project = StarterProject.create();
        return withStack(
                project,
                PlayerBlocks.SET_ANIMATION.create(project),
                PlayerBlocks.PLACE.create(project).withField(PlayerBlocks.X.key(), Integer.toString(x)));
    }

    /** It sets a variable, and has none. */
    public static Project broken() {
        return withStack(Project.EMPTY, VariableBlocks.SET.create(Project.EMPTY));
    }

    public static Block lastBlockOf(Project project) {
        return project.allBlocks().get(project.allBlocks().size() - 1);
    }

    /** The first column that is not black, above the score. */
    public static OptionalInt leftEdgeIn(Picture picture) {
        return IntStream.range(0, Picture.WIDTH)
                .filter(x -> IntStream.range(0, 180).anyMatch(row -> (picture.argbAt(x, row) & 0xFFFFFF) != 0))
                .findFirst();
    }

    private static Project withStack(Project project, Block... blocks) {
        List<Block> all = new ArrayList<>(List.of(blocks));
        all.add(0, EventBlocks.ON.create(project));
        return project.withStacks(List.of(new Stack(40, 40, all)));
    }
}
