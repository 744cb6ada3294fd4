package dev.woodgrain.ide.document;

import dev.woodgrain.ide.files.Game;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;

/** Builds the document after each edit. The latest edit wins: the others are not built, or not shown. */
public final class BuilderThread implements AutoCloseable {
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> new Thread(task, "builder"));
    private final AtomicLong latest = new AtomicLong();
    private final Document document;
    private final Executor documentThread;

    public BuilderThread(Document document, Executor documentThread) {
        this.document = document;
        this.documentThread = documentThread;
        document.buildOn(this::execute);
        // Not on a change of value, since opening a game that is equal to the last one must build it too.
        document.game().addListener(changed -> rebuild());
        rebuild();
    }

    /** Builds again, as is needed when a file that the program includes may have changed. */
    public void rebuild() {
        Game game = document.game().getValue();
        long turn = latest.incrementAndGet();
        execute(() -> build(game, turn));
    }

    @Override
    public void close() {
        latest.incrementAndGet();
        thread.shutdownNow();
    }

    private void execute(Runnable task) {
        if (!thread.isShutdown()) {
            thread.execute(task);
        }
    }

    private void build(Game game, long turn) {
        if (turn != latest.get()) {
            return;
        }
        Built built = new Built(game, game.build());
        documentThread.execute(() -> {
            if (turn == latest.get()) {
                document.showBuild(built);
            }
        });
    }
}
