package dev.woodgrain.ide.window;

import dev.woodgrain.ide.editor.BlockEditor;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.tab.Tab;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.vox.Reciter;
import javafx.scene.layout.Region;

/** The block editor, in its place in the window. */
final class ActionsTab implements Tab {
    private final BlockEditor editor;

    ActionsTab(TabPlace place) {
        Reciter reciter = new Reciter(place.shared().devices());
        editor = new BlockEditor(
                place.document(),
                place.actions(),
                block -> reciter.say(block, place.document().project()));
        editor.showing().bind(place.showing());
        editor.theme().bind(place.shared().theme());
        editor.savePicturesWith(png -> place.shared().exporter().write(FileKind.PNG, png));
    }

    @Override
    public Region node() {
        return editor.node();
    }

    @Override
    public void requestFocus() {
        editor.focus();
    }

    BlockEditor editor() {
        return editor;
    }
}
