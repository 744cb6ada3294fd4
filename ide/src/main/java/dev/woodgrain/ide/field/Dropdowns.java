package dev.woodgrain.ide.field;

import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.Reference;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.layout.Pictures;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.layout.Sizes;
import dev.woodgrain.ide.overlay.Menus;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.paint.Thumbnails;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The lists of dropdown fields. One of names also offers to make, rename and delete them. */
final class Dropdowns {
    private static final double THUMBNAIL = 30;

    private final Document document;
    private final Overlay overlay;
    private final Naming naming;

    Dropdowns(Document document, Overlay overlay, Naming naming) {
        this.document = document;
        this.overlay = overlay;
        this.naming = naming;
    }

    void open(Field field, Opening opening, Consumer<String> keep) {
        String stored = field.stored(opening.block());
        List<MenuItem> items = new ArrayList<>();
        if (field instanceof Choice<?> choice) {
            items.addAll(options(choice, stored, keep));
        } else if (field instanceof Reference reference) {
            for (Named named : choices(reference, opening.block())) {
                MenuItem item = item(named.name(), named.id().value(), stored, keep);
                Pictures.of(named, document.project())
                        .ifPresent(picture -> item.setGraphic(
                                Thumbnails.of(picture, THUMBNAIL * Pictures.room(picture) / Sizes.ICON, THUMBNAIL)));
                items.add(item);
            }
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            items.addAll(commands(reference, opening));
        }
        int chosen = IntStream.range(0, items.size())
                .filter(i -> items.get(i) instanceof CheckMenuItem item && item.isSelected())
                .findFirst()
                .orElse(0);
        Menus.show(overlay, items, opening.area().x(), opening.area().bottom() + 2, chosen);
    }

    /** Under a define block, only its own parameters can be read. */
    private List<? extends Named> choices(Reference reference, Block block) {
        return Optional.of(block.id())
                .filter(id -> reference.target() == Reference.Target.PARAMETER)
                .flatMap(id -> BlockTree.find(document.project(), id))
                .flatMap(site -> Subroutine.definedBy(site.stack().top()).findFirst())
                .<List<? extends Named>>map(Subroutine::parameters)
                .filter(own -> !own.isEmpty())
                .orElseGet(() -> reference.target().choices(document.project()));
    }

    /** What the game's kernel cannot do is folded away, so that a game of two players is not offered ten. */
    private List<MenuItem> options(Choice<?> choice, String stored, Consumer<String> keep) {
        Kernel kernel = document.project().options().kernel();
        List<MenuItem> items = new ArrayList<>();
        Menu others = new Menu();
        for (Option option : choice.options()) {
            MenuItem item = item(option.label(), option.stored(), stored, keep);
            option.kernelNeed()
                    .filter(need -> need.kernel() != kernel && !option.stored().equalsIgnoreCase(stored))
                    .ifPresentOrElse(
                            need -> {
                                others.setText(
                                        Words.of("menu.on-kernel", need.kernel().label()));
                                others.getItems().add(item);
                            },
                            () -> items.add(item));
        }
        if (!others.getItems().isEmpty()) {
            items.add(others);
        }
        return items;
    }

    private List<MenuItem> commands(Reference reference, Opening opening) {
        List<MenuItem> items = new ArrayList<>();
        Id block = opening.block().id();
        for (Making making : Making.of(reference.target())) {
            items.add(Menus.item(
                    making.offer(),
                    "mdi2p-plus",
                    () -> naming.make(
                            making,
                            opening.area(),
                            (project, made) ->
                                    BlockTree.change(project, block, old -> reference.pointedAt(made, old)))));
        }
        Names.find(document.project(), reference.in(opening.block()))
                .ifPresent(named -> items.addAll(naming.menuItems(named, opening.area())));
        return items;
    }

    private static MenuItem item(String label, String value, String stored, Consumer<String> keep) {
        CheckMenuItem item = new CheckMenuItem(Ruler.shorten(label, Menus.LONGEST_NAME));
        item.setMnemonicParsing(false);
        item.setSelected(value.equalsIgnoreCase(stored));
        item.setOnAction(event -> keep.accept(value));
        return item;
    }
}
