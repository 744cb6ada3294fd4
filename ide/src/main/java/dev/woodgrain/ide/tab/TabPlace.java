package dev.woodgrain.ide.tab;

import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.desk.Desk;
import dev.woodgrain.ide.desk.Exporter;
import dev.woodgrain.ide.dialog.Dialogs;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.play.Devices;
import dev.woodgrain.ide.settings.Settings;
import dev.woodgrain.ide.theme.Theme;
import javafx.beans.value.ObservableValue;

/**
 * All that a {@link Tab} is given.
 *
 * @param showing whether the tab is in front: its actions are enabled by this, and it need not keep up while it is not
 * @param comeToFront chooses the tab, as a click on it would
 */
public record TabPlace(Shared shared, ObservableValue<Boolean> showing, Runnable comeToFront) {
    /**
     * What the views of one window have in common.
     *
     * @param desk picks files to import
     * @param exporter writes bytes to where the user says
     */
    public record Shared(
            Document document,
            Actions actions,
            Settings settings,
            Dialogs dialogs,
            Desk desk,
            Exporter exporter,
            Devices devices,
            ObservableValue<Theme> theme) {}

    public Document document() {
        return shared.document();
    }

    public Actions actions() {
        return shared.actions();
    }
}
