package dev.woodgrain.ide.asset;

import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.overlay.Form;
import dev.woodgrain.ide.overlay.Menus;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The assets of one kind, which of them is open, and what the user can do to the list. */
final class Shelf<A extends Asset> {
    /** A name such as {@code enemies/ghost} puts an asset in a folder. */
    private static final String FOLDER_MARK = "/";

    private final AssetKind<A> kind;
    private final TabPlace place;
    private final Overlay overlay;
    private final List<Runnable> listeners = new ArrayList<>();
    private List<A> assets = List.of();
    private int openPlace;

    Shelf(AssetKind<A> kind, TabPlace place, Overlay overlay) {
        this.kind = kind;
        this.place = place;
        this.overlay = overlay;
        place.document().projectProperty().subscribe(this::follow);
        place.showing().subscribe(this::follow);
        place.document().onOpen(() -> openPlace = 0);
    }

    static String folderOf(Asset asset) {
        return asset.name().substring(0, Math.max(0, folderEnd(asset))).strip();
    }

    static String nameInFolder(Asset asset) {
        return asset.name().substring(folderEnd(asset) + 1).strip();
    }

    AssetKind<A> kind() {
        return kind;
    }

    Project project() {
        return place.document().project();
    }

    List<A> assets() {
        return assets;
    }

    Optional<A> open() {
        return assets.stream().skip(openPlace).findFirst();
    }

    /** Calls back, while the tab is in front, when the project has changed or another asset has been opened. */
    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    void open(Id id) {
        openAt(placeOf(id).orElse(openPlace));
    }

    void step(int by) {
        openAt(openPlace + by);
    }

    void make() {
        add(kind.create(Id.fresh(), Names.unused(Words.of(kind.word() + ".new"), assets), project()), assets.size());
    }

    void duplicate(A asset) {
        add(asset.as(Id.fresh(), Names.unused(asset.name().replaceFirst(" [0-9]+$", ""), assets)), openPlace + 1);
    }

    void move(A asset, int to) {
        apply("edit.reorder", asset, project -> AssetEdits.move(project, asset.id(), to));
    }

    void moveBy(A asset, int by) {
        move(asset, openPlace + by);
    }

    void rename(A asset, String typed) {
        String name = typed.strip();
        if (Names.isTaken(name, othersThan(asset))) {
            place.shared().dialogs().mention(Words.of("name.taken", name));
        } else if (!name.isEmpty()) {
            apply("edit.rename", asset, project -> Names.rename(project, asset, name));
        }
    }

    /** Asks for a folder, and moves the asset to the others in it. */
    void putInFolder(A asset, Area anchor) {
        Form form = new Form(overlay, Words.of("asset.folder.title"));
        Supplier<String> typed = form.ask(Words.of("asset.folder.name"), folderOf(asset), text -> Optional.empty());
        form.explain(Words.of("asset.folder.about"));
        form.show(anchor, Words.of("asset.folder.verb"), () -> {
            String folder = typed.get();
            List<A> others = othersThan(asset);
            String name = Names.unused((folder.isEmpty() ? "" : folder + FOLDER_MARK) + nameInFolder(asset), others);
            int last = others.stream().map(Shelf::folderOf).toList().lastIndexOf(folder);
            int to = last < 0 ? openPlace : last + 1;
            apply(
                    "edit.reorder",
                    asset,
                    project -> AssetEdits.move(Names.rename(project, asset, name), asset.id(), to));
        });
    }

    /** Asks first if anything uses the asset. */
    void delete(A asset, Area anchor) {
        Runnable delete = () -> apply("edit.delete-name", asset, project -> AssetEdits.delete(project, asset.id()));
        Uses uses = Uses.of(project(), asset);
        if (uses.count() == 0) {
            delete.run();
            place.shared().dialogs().mention(Words.of("asset.deleted", shortName(asset)));
        } else {
            Form form = new Form(overlay, Words.of("name.delete.title", shortName(asset)));
            form.explain(Words.of("asset.delete.uses", uses.count()));
            if (!uses.numbering().isEmpty()) {
                form.explain(Words.of("asset.delete.numbers"));
            }
            form.show(anchor, Action.DELETE.label(), delete);
        }
    }

    private void add(Asset made, int at) {
        apply("edit.make", made, project -> AssetEdits.move(Names.add(project, made), made.id(), at));
        open(made.id());
    }

    private void apply(String editKey, Asset subject, UnaryOperator<Project> change) {
        place.document().apply(new Edit(Words.of(editKey, shortName(subject)), change));
    }

    /** Keeps the same asset open or, if that is gone, its neighbour. */
    private void follow() {
        if (place.showing().getValue()) {
            Optional<A> before = open();
            assets = project().assets(kind.type());
            openAt(before.flatMap(asset -> placeOf(asset.id())).orElse(openPlace));
        }
    }

    private void openAt(int wanted) {
        openPlace = Math.max(0, Math.min(wanted, assets.size() - 1));
        // A copy, since the first asset to be opened brings listeners of its own.
        List.copyOf(listeners).forEach(Runnable::run);
    }

    private Optional<Integer> placeOf(Id id) {
        return Optional.of(assets.stream().map(Asset::id).toList().indexOf(id)).filter(found -> found >= 0);
    }

    private List<A> othersThan(A asset) {
        return assets.stream().filter(other -> !other.id().equals(asset.id())).toList();
    }

    private static int folderEnd(Asset asset) {
        int end = asset.name().indexOf(FOLDER_MARK);
        return end > 0 && end < asset.name().length() - 1 ? end : -1;
    }

    private static String shortName(Asset asset) {
        return Ruler.shorten(asset.name(), Menus.LONGEST_NAME / 2);
    }
}
