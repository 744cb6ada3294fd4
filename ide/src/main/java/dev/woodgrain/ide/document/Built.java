package dev.woodgrain.ide.document;

import dev.woodgrain.codegen.Build;
import dev.woodgrain.ide.files.Game;

/** A build, and the game as it was when the build began. */
public record Built(Game game, Build build) {}
