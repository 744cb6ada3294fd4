package dev.woodgrain.blocks.edit;

import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.blocks.project.Project;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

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
            Options to = fitted(
                    from.with(draft -> draft.kernel = kernel),
                    PlayfieldGrid.of(from).rows());
            return from.kernel() == kernel ? project : withAssets(project, to, asset -> asset.converted(from, to));
        });
    }

    /** More rows pad the playfields and fewer never crop them, unless they are to be stretched. */
    public static Edit setRows(int rows, boolean stretches) {
        return new Edit("Change the playfield’s rows", project -> {
            Options from = project.options();
            Options to = from.with(draft -> draft.playfieldRows = rows);
            return withAssets(project, to, asset -> {
                if (!(asset instanceof Playfield playfield)
                        || (to.isDpcPlus() && !playfield.ownRows().isEmpty())) {
                    return asset;
                }
                return (stretches ? playfield.fitted(from, to) : playfield)
                        .paddedTo(PlayfieldGrid.of(to).rows());
            });
        });
    }

    public static Edit countVersionUp() {
        return change("Count the version up", draft -> draft.about = draft.about.countedUp());
    }

    /** Without the choices that a kernel lacks. Too many rows become a number that DPC+’s usual ones divide into. */
    private static Options fitted(Options options, int rows) {
        int most = PlayfieldGrid.mostRows(options);
        return options.with(draft -> {
            draft.playfieldRows = rows <= most ? rows : most - most % PlayfieldGrid.USUAL_ROWS;
            draft.leftPort = options.allows(draft.leftPort) ? draft.leftPort : Options.Plug.AUTOMATIC;
            draft.rightPort = options.allows(draft.rightPort) ? draft.rightPort : Options.Plug.AUTOMATIC;
        });
    }

    private static Project withAssets(Project project, Options options, UnaryOperator<Asset> change) {
        return project.withOptions(options)
                .withAssets(project.assets().stream().map(change).toList());
    }
}
