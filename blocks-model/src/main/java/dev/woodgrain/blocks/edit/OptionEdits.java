package dev.woodgrain.blocks.edit;

import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.project.Options;
import java.util.function.Consumer;

/** Changes to what is true of the game as a whole. */
public final class OptionEdits {
    private OptionEdits() {}

    public static Edit change(String name, Consumer<Options.Draft> change) {
        return new Edit(name, project -> project.withOptions(project.options().with(change)));
    }

    public static Edit switchTo(Kernel kernel) {
        return change("Switch to " + kernel.label(), draft -> draft.kernel = kernel);
    }
}
