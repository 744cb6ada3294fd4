package dev.woodgrain.ide.document;

import dev.woodgrain.codegen.Build;
import dev.woodgrain.ide.debug.GameMap;
import dev.woodgrain.ide.files.Game;
import java.util.Optional;

/** A build, the game as it was when the build began and, if there is a ROM, the way back from it. */
public record Built(Game game, Build build, Optional<GameMap> map) {
    public Built(Game game, Build build) {
        this(game, build, build.rom().map(rom -> new GameMap(game, build)));
    }
}
