package dev.woodgrain.ide.asset;

import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Diagnostic;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.document.Problem;
import dev.woodgrain.ide.document.SideBuilder;
import dev.woodgrain.ide.document.Trial;
import dev.woodgrain.ide.words.Words;
import java.util.Optional;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.javafx.FontIcon;

/** While it is down, the preview shows the open asset alone, in place of the game, and follows each edit. */
final class TrialButton<A extends Asset> extends ToggleButton {
    private final AssetKind<A> kind;
    private final Editing<A> editing;
    private final Document document;
    private final SideBuilder builder;

    TrialButton(AssetKind<A> kind, Editing<A> editing) {
        super(Words.of("asset.try"), new FontIcon("mdi2t-television-play"));
        this.kind = kind;
        this.editing = editing;
        document = editing.place().document();
        builder = new SideBuilder(document);
        setId("asset-try");
        getStyleClass().add("form-button");
        setMinWidth(USE_PREF_SIZE);
        setTooltip(new Tooltip(Words.of("asset.try.help")));
        selectedProperty().subscribe((was, is) -> {
            if (!is) {
                builder.cancel();
                document.trial().set(Optional.empty());
            }
            follow();
        });
        editing.value().subscribe((before, now) -> follow());
        editing.project().subscribe((before, now) -> follow());
        editing.place().showing().subscribe((was, is) -> setSelected(false));
        document.trial().subscribe((before, now) -> setSelected(isSelected() && now.isPresent()));
    }

    private void follow() {
        if (isSelected()) {
            Project project = document.project();
            A asset = editing.get();
            builder.build(
                    Trial.game(project, kind.trial(asset, project)), build -> show(new Trial(asset.name(), build)));
        }
    }

    private void show(Trial trial) {
        trial.build().diagnostics().stream()
                .filter(Diagnostic::isError)
                .findFirst()
                .ifPresentOrElse(
                        error -> {
                            editing.place()
                                    .shared()
                                    .dialogs()
                                    .mention(Problem.of(error).message());
                            setSelected(false);
                        },
                        () -> document.trial().set(Optional.of(trial)));
    }
}
