package dev.woodgrain.ide.desk;

import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.ide.examples.ExampleGame;

/**
 * Builds an example over and over while the user is still looking round. Java makes code fast only once it has run
 * often, so the first dozen edits would otherwise each take several times as long to show.
 */
public final class Rehearsal {
    private static final int BUILDS = 80;

    private Rehearsal() {}

    /** Returns the thread that does it, which ends by itself. */
    public static Thread start() {
        Thread thread = new Thread(Rehearsal::run, "rehearsal");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private static void run() {
        Project example = ExampleGame.CATCH_THE_COIN.read();
        for (int build = 0; build < BUILDS; build++) {
            Builder.build(example);
        }
    }
}
