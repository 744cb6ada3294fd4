package dev.woodgrain.ide.window;

import dev.woodgrain.blocks.edit.History;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.desk.Desk;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.preview.Preview;
import dev.woodgrain.ide.theme.Theme;
import dev.woodgrain.ide.words.Words;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import org.kordamp.ikonli.javafx.FontIcon;

/** The menu bar. Each group in it is a run of neighbours in {@link Action}, so a new action finds its own place. */
record MainMenu(Actions actions, Document document, Desk desk, Consumer<Path> opener) {
    MenuBar bar(ObjectProperty<Theme> theme, Preview preview) {
        Action[] all = Action.values();
        return new MenuBar(
                file(),
                menu(
                        "edit",
                        List.of(
                                List.of(naming(Action.UNDO, History::undoName), naming(Action.REDO, History::redoName)),
                                run(Action.CUT, Action.SELECT_ALL),
                                run(Action.FIND, Action.SEARCH_TOOLBOX))),
                menu(
                        "view",
                        List.of(
                                run(Action.SHOW_ACTIONS, Action.FIX_PROBLEM),
                                run(Action.ZOOM_IN, Action.ACTUAL_SIZE),
                                List.of(choice("theme", "mdi2p-palette-outline", theme)))),
                menu(
                        "blocks",
                        List.of(
                                run(Action.TIDY_UP, Action.RENAME),
                                run(Action.NOTE, Action.EXPAND_ALL),
                                run(Action.DISABLE, all[all.length - 1]))),
                menu(
                        "game",
                        List.of(
                                run(Action.PLAY, Action.RESTART),
                                run(Action.MUTE, Action.FULL_SCREEN),
                                run(Action.SCREENSHOT, Action.RECORD),
                                List.of(
                                        choice("tv", "mdi2t-television-classic", preview.tv()),
                                        choice("plug", "mdi2p-power-plug-outline", preview.plug()),
                                        actions.menuItem(Action.CHOOSE_KEYS)),
                                run(Action.ATARIVOX, Action.ATARIVOX_MEMORY),
                                run(Action.OPEN_IN_STELLA, Action.CHOOSE_STELLA))),
                menu(
                        "debug",
                        List.of(
                                run(Action.LOOK_INSIDE, Action.GUIDES),
                                run(Action.BREAKPOINT, Action.REMOVE_STOPS),
                                run(Action.STEP_BLOCK, Action.FRAME_BACK),
                                run(Action.START_AFRESH, Action.SAVE_SCRIPT))),
                menu("help", List.of(run(Action.FIRST_LESSON, Action.FIRST_LESSON))));
    }

    private Menu file() {
        Menu recent = new Menu(Words.of("menu.recent"), new FontIcon("mdi2c-clock-outline"));
        Menu earlier = new Menu(Words.of("menu.earlier-saves"), new FontIcon("mdi2h-history"));
        Menu file = menu(
                "file",
                List.of(
                        run(Action.NEW, Action.START_SCREEN),
                        List.of(recent, earlier),
                        run(Action.SAVE, Action.SAVE_AS),
                        run(Action.EXPORT_ROM, Action.CHOOSE_DPC_DRIVER),
                        run(Action.QUIT, Action.QUIT)));
        file.setOnShowing(event -> {
            fill(recent, desk.recentFiles().stream().map(path -> item(path.toString(), () -> opener.accept(path))));
            fill(
                    earlier,
                    desk.earlierSaves().stream().map(copy -> item(Words.time(copy.time()), () -> desk.goBackTo(copy))));
        });
        return file;
    }

    private List<MenuItem> run(Action first, Action last) {
        return EnumSet.range(first, last).stream()
                .filter(actions::isHandled)
                .map(actions::menuItem)
                .toList();
    }

    private MenuItem naming(Action action, Function<History, Optional<String>> editName) {
        MenuItem item = actions.menuItem(action);
        item.setMnemonicParsing(false);
        document.historyProperty()
                .subscribe(history -> item.setText(editName.apply(history)
                        .map(name -> Words.of("menu.with-edit", action.label(), name))
                        .orElse(action.label())));
        return item;
    }

    private static Menu menu(String id, List<List<MenuItem>> groups) {
        Menu menu = new Menu(Words.of("menu." + id));
        menu.setId(id + "-menu");
        for (List<MenuItem> group : groups) {
            if (!group.isEmpty() && !menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            menu.getItems().addAll(group);
        }
        return menu;
    }

    private static <E extends Enum<E>> Menu choice(String id, String icon, ObjectProperty<E> chosen) {
        Menu menu = new Menu(Words.of("menu." + id), new FontIcon(icon));
        ToggleGroup group = new ToggleGroup();
        for (E option : chosen.get().getDeclaringClass().getEnumConstants()) {
            RadioMenuItem item = new RadioMenuItem(Words.naming(id, option));
            item.setToggleGroup(group);
            item.setSelected(option == chosen.get());
            item.setOnAction(event -> chosen.set(option));
            menu.getItems().add(item);
        }
        return menu;
    }

    private static void fill(Menu menu, Stream<MenuItem> items) {
        menu.getItems().setAll(items.toList());
        menu.setDisable(menu.getItems().isEmpty());
    }

    private static MenuItem item(String text, Runnable body) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> body.run());
        return item;
    }
}
