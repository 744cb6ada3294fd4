package dev.woodgrain.ide.asset;

import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.tab.TabPlace;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/**
 * The asset that is open in a tab, for its editor to show and change. It follows edits, undo and the choice in the
 * list, but only while the tab is in front, and keeps the last asset while there is none.
 */
public final class Editing<A extends Asset> implements Setting<A> {
    private final TabPlace place;
    private final Class<A> type;
    private final ObjectProperty<A> asset;
    private final ObjectProperty<Project> project;

    Editing(TabPlace place, Class<A> type, A first) {
        this.place = place;
        this.type = type;
        asset = new SimpleObjectProperty<>(first);
        project = new SimpleObjectProperty<>(place.document().project());
    }

    @Override
    public ObservableValue<A> value() {
        return asset;
    }

    @Override
    public void change(String editName, UnaryOperator<A> change) {
        Id id = get().id();
        place.document()
                .apply(new Edit(
                        editName,
                        whole -> AssetEdits.find(whole, id, type)
                                .map(old -> AssetEdits.replace(whole, change.apply(old)))
                                .orElse(whole)));
    }

    /** The project around the asset, for its options and its other assets. */
    public ObservableValue<Project> project() {
        return project;
    }

    public TabPlace place() {
        return place;
    }

    /** Calls back when another asset has been opened, so that the editor can start from its first frame or row. */
    public void onSwitch(Runnable listener) {
        asset.map(Asset::id).subscribe((before, now) -> listener.run());
    }

    void show(A shown) {
        project.set(place.document().project());
        asset.set(shown);
    }
}
