package dev.woodgrain.ide.document;

import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.Builder;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Builds projects other than the open one, such as a trial of one asset, on the builder's thread. The latest wins. */
public final class SideBuilder {
    private final Document document;
    private final AtomicLong latest = new AtomicLong();

    public SideBuilder(Document document) {
        this.document = document;
    }

    /** Calls back on the JavaFX thread, unless this has been asked for something else by then. */
    public void build(Project project, Consumer<Build> onBuilt) {
        long turn = latest.incrementAndGet();
        document.builder().execute(() -> {
            if (turn == latest.get()) {
                Build build = Builder.build(project);
                Platform.runLater(() -> {
                    if (turn == latest.get()) {
                        onBuilt.accept(build);
                    }
                });
            }
        });
    }

    public void cancel() {
        latest.incrementAndGet();
    }
}
