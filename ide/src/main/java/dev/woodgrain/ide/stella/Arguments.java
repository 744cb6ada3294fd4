package dev.woodgrain.ide.stella;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Port;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.preview.Plug;
import java.util.List;
import java.util.Optional;

/** Tells Stella what is known of a game, since it guesses wrongly at some. What is not known, it is left to guess. */
final class Arguments {
    private static final String GUESS = "AUTO";

    private Arguments() {}

    static List<String> of(Game game, Build build, Plug plug) {
        String tv = game instanceof Game.Blocks blocks
                ? blocks.project().options().builtFor().name()
                : GUESS;
        return List.of(
                "-bs", build.budget().orElseThrow().cartridge(),
                "-format", tv,
                "-lc", controller(Port.LEFT, game, build, plug),
                "-rc", controller(Port.RIGHT, game, build, plug));
    }

    private static String controller(Port port, Game game, Build build, Plug plug) {
        if (game instanceof Game.Blocks blocks && port == Port.RIGHT && usesAtariVox(blocks.project())) {
            return "ATARIVOX";
        }
        Optional<Controller> controller = switch (plug) {
            case JOYSTICKS -> Optional.of(Controller.JOYSTICK);
            case PADDLES -> Optional.of(Controller.PADDLES);
            case KEYPADS -> Optional.of(Controller.KEYPAD);
            case AUTOMATIC -> wanted(port, game, build);
        };
        return controller
                .map(known -> known == Controller.KEYPAD ? "KEYBOARD" : known.name())
                .orElse(GUESS);
    }

    private static Optional<Controller> wanted(Port port, Game game, Build build) {
        if (game instanceof Game.Blocks blocks) {
            boolean paddles = blocks.project().allBlocks().stream().anyMatch(block -> readsPaddle(block, port));
            return Optional.of(
                    blocks.controllers().getOrDefault(port, paddles ? Controller.PADDLES : Controller.JOYSTICK));
        }
        return port == Port.LEFT && build.readsPaddles() ? Optional.of(Controller.PADDLES) : Optional.empty();
    }

    private static boolean readsPaddle(Block block, Port port) {
        List<InputBlocks.Paddle> pair = port == Port.LEFT
                ? List.of(InputBlocks.Paddle.PADDLE_0, InputBlocks.Paddle.PADDLE_1)
                : List.of(InputBlocks.Paddle.PADDLE_2, InputBlocks.Paddle.PADDLE_3);
        return (InputBlocks.PADDLE_POSITION.isTypeOf(block) || InputBlocks.PADDLE_BUTTON.isTypeOf(block))
                && pair.stream().anyMatch(paddle -> InputBlocks.PADDLE.is(block, paddle));
    }

    private static boolean usesAtariVox(Project project) {
        return project.allBlocks().stream()
                .anyMatch(block -> Catalogue.categoryOf(block).equals(Optional.of(Category.VOX)));
    }
}
