package dev.woodgrain.ide.desk;

import dev.woodgrain.ide.files.FileFault;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Copies unsaved work to a {@link Draft} once a second, away from the window's thread, which may be the one that hangs.
 */
final class SafetyNet implements AutoCloseable {
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "safety net"));
    private final Path root;
    private final Runnable onFirstFailure;
    private volatile Optional<Draft.Work> unsaved = Optional.empty();
    private Optional<Draft.Work> kept = Optional.empty();
    private @Nullable Draft draft;
    private boolean hasFailed;

    @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
    SafetyNet(Path root, Runnable onFirstFailure) {
        this.root = root;
        this.onFirstFailure = onFirstFailure;
        thread.scheduleWithFixedDelay(this::flush, 1, 1, TimeUnit.SECONDS);
    }

    /** What would be lost if the program died now. */
    void hold(Optional<Draft.Work> work) {
        unsaved = work;
    }

    /** Returns whether all that is held is now on the disk. */
    synchronized boolean flush() {
        Optional<Draft.Work> work = unsaved;
        if (work.equals(kept)) {
            return true;
        }
        try {
            if (work.isPresent()) {
                draft = draft == null ? Draft.create(root) : draft;
                draft.write(work.get());
            } else if (draft != null) {
                draft.discard();
                draft = null;
            }
            kept = work;
            return true;
        } catch (IOException | FileFault e) {
            if (!hasFailed) {
                onFirstFailure.run();
            }
            hasFailed = true;
            return false;
        }
    }

    /** Whatever is still held stays on the disk, to be offered at the next start. */
    @Override
    public synchronized void close() {
        thread.shutdown();
        flush();
        if (draft != null) {
            draft.close();
        }
    }
}
