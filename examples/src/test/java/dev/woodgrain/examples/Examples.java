package dev.woodgrain.examples;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.peers.Peer;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Opens the games as they lie in the checkout. */
final class Examples {
    private Examples() {}

    static Project game(String name) {
        return read("games/" + name);
    }

    /** One of the toolbox's examples. */
    static Project stack(String name) {
        return read("stacks/" + name);
    }

    private static Project read(String name) {
        try {
            return ProjectFiles.read(Peer.ROOT.resolve("examples/" + name + ProjectFiles.EXTENSION));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
