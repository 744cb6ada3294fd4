package dev.woodgrain.blocks.edit;

import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import java.util.function.Consumer;

/** Changes to what is true of the game as a whole. */
public final class OptionEdits {
    private OptionEdits() {}

    public static Edit change(String name, Consumer<Options.Draft> change) {
        return new Edit(name, project -> project.withOptions(project.options().with(change)));
    }

    /** The assets are converted, so that they look as much as they can as they did. */
    public static Edit switchTo(Kernel kernel) {
        return new Edit("Switch to " + kernel.label(), project -> {
            Options from = project.options();
            Options switched = from.with(draft -> draft.kernel = kernel);
            int rows = Math.min(PlayfieldGrid.of(from).rows(), PlayfieldGrid.mostRows(switched));
            Options to = switched.with(draft -> draft.playfieldRows = rows);
            return from.kernel() == kernel
                    ? project
                    : project.withOptions(to)
                            .withAssets(project.assets().stream()
                                    .map(asset -> asset.converted(from, to))
                                    .toList());
        });
    }
}
