package dev.woodgrain.ide.examples;

import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.words.Words;
import java.net.URL;

/** The games of the start screen, the simplest first. */
public enum ExampleGame {
    SHOOT_THE_WALL,
    PADDLE_BALL,
    CATCH_THE_COIN,
    MAZE_CHASE,
    PLATFORMER,
    CATCH_THE_COIN_DELUXE,
    SLICE;

    public String title() {
        return Words.naming("example-game", this);
    }

    public String summary() {
        return Words.naming("example-game.summary", this);
    }

    public URL picture() {
        return Bundled.find("pictures", this, ".png");
    }

    public Project read() {
        return Bundled.read("games", this);
    }
}
