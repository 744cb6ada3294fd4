package dev.woodgrain.ide.examples;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.words.Words;
import java.net.URL;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The games of the start screen, the simplest first. */
public enum ExampleGame {
    SHOOT_THE_WALL,
    PADDLE_BALL,
    CATCH_THE_COIN,
    MAZE_CHASE,
    PLATFORMER,
    CATCH_THE_COIN_DELUXE,
    SLICE;

    /** Those whose files are there. */
    public static List<ExampleGame> available() {
        return Stream.of(values())
                .filter(game ->
                        Bundled.find("games", game, ProjectFiles.EXTENSION).isPresent())
                .toList();
    }

    public String title() {
        return Words.naming("example-game", this);
    }

    public String summary() {
        return Words.naming("example-game.summary", this);
    }

    public Optional<URL> picture() {
        return Bundled.find("pictures", this, ".png");
    }

    public Project read() {
        return Bundled.read("games", this);
    }
}
