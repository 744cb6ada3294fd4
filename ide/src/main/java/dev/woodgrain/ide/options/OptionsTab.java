package dev.woodgrain.ide.options;

import dev.woodgrain.blocks.edit.OptionEdits;
import dev.woodgrain.blocks.project.About;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.tab.Tab;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** What is true of the game as a whole. Each choice says what it costs, and one that cannot be had says why. */
public final class OptionsTab implements Tab {
    private final TabPlace place;
    private final Setting<Options> options;
    private final ObservableValue<Boolean> isStandard;
    private final BooleanProperty stretches = new SimpleBooleanProperty();
    private final Region page;

    public OptionsTab(TabPlace place) {
        this.place = place;
        options = Setting.of(place.document()).part(Project::options, Project::withOptions);
        isStandard = options.value().map(now -> !now.isDpcPlus());
        page = Parts.page(game(), console(), cartridge(), playfield(), controllers(), testing());
        page.setId("options");
    }

    @Override
    public Region node() {
        return page;
    }

    private Node game() {
        Setting<About> about = option(Options::about, (draft, value) -> draft.about = value);
        return Parts.section(
                "options.game",
                Parts.row(
                        Fields.text("options.title", option(Options::title, (draft, value) -> draft.title = value)),
                        Fields.text("options.author", option(Options::author, (draft, value) -> draft.author = value)),
                        Fields.text("options.website", about.part(About::website, About::withWebsite)),
                        Fields.text("options.email", about.part(About::email, About::withEmail)),
                        Fields.text("options.version", about.part(About::version, About::withVersion)),
                        Fields.tick("options.counts-saves", about.part(About::countsSaves, About::withCountsSaves))),
                Fields.text("options.description", about.part(About::description, About::withDescription)),
                note(now -> Words.of("options.game.cost")));
    }

    private Node console() {
        Setting<Kernel> kernel = Setting.of(
                options.value().map(Options::kernel),
                (name, change) -> place.document()
                        .apply(OptionEdits.switchTo(change.apply(options.get().kernel()))));
        return Parts.section(
                "options.console",
                choice("options.kernel", kernel, Kernel.values(), (now, wanted) -> true),
                choice(
                        "options.television",
                        option(Options::builtFor, (draft, value) -> draft.television = value),
                        Television.values(),
                        Options::allows),
                tick("options.steady", option(Options::steady, (draft, value) -> draft.steady = value)));
    }

    private Node cartridge() {
        return Parts.section(
                "options.cartridge-section",
                Parts.shownWhile(
                        isStandard,
                        Parts.column(
                                choice(
                                        "options.cartridge",
                                        option(Options::cartridge, (draft, value) -> draft.cartridge = value),
                                        Options.Cartridge.values(),
                                        Options::allows),
                                choice(
                                        "options.superchip",
                                        option(Options::superchip, (draft, value) -> draft.superchip = value),
                                        Options.Superchip.values(),
                                        Options::allows),
                                tick(
                                        "options.long-random",
                                        option(Options::longRandom, (draft, value) -> draft.longRandom = value)))),
                Parts.shownWhile(
                        isStandard.map(is -> !is),
                        Parts.column(
                                note(now -> Words.of("options.driver.cost")),
                                Parts.button(
                                        "options.driver",
                                        "mdi2c-chip",
                                        place.shared().exporter()::chooseDriver))),
                Parts.note(place.document()
                        .latestBuild()
                        .map(built -> built.flatMap(last -> last.build().budget())
                                .map(budget -> Words.of(
                                        "options.budget",
                                        budget.cartridge(),
                                        budget.romBytesFree(),
                                        budget.ramBytesFree()))
                                .orElse(""))));
    }

    private Node playfield() {
        Setting<Integer> rows = Setting.of(
                options.value().map(now -> PlayfieldGrid.of(now).rows()),
                (name, change) ->
                        place.document().apply(OptionEdits.setRows(change.apply(grid().rows()), stretches.get())));
        Setting<Integer> height = options.part(
                now -> PlayfieldGrid.of(now).topOf(1),
                (now, units) -> now.with(
                        draft -> draft.rowHeight = units == PlayfieldGrid.usualHeight(grid().rows()) ? 0 : units));
        return Parts.section(
                "options.playfield",
                Parts.row(
                        Fields.number("options.rows", rows, () -> 1, () -> PlayfieldGrid.mostRows(options.get())),
                        Fields.tick("options.rescale", Setting.of(stretches)),
                        Parts.shownWhile(
                                isStandard,
                                Fields.number(
                                        "options.row-height",
                                        height,
                                        () -> PlayfieldGrid.leastHeight(grid().rows()),
                                        () -> PlayfieldGrid.mostHeight(grid().rows())))),
                note(OptionsTab::costOfRows),
                Parts.shownWhile(
                        isStandard,
                        tick(
                                "options.blank-lines",
                                option(Options::blankLines, (draft, value) -> draft.blankLines = value))),
                note(now -> Words.naming("options.row-colours", now.kernel())));
    }

    private Node controllers() {
        return Parts.section(
                "options.controllers",
                segments(
                        "options.left-port",
                        option(Options::leftPort, (draft, value) -> draft.leftPort = value),
                        Options.Plug.values(),
                        Options::allows,
                        "options.plug"),
                segments(
                        "options.right-port",
                        option(Options::rightPort, (draft, value) -> draft.rightPort = value),
                        Options.Plug.values(),
                        Options::allows,
                        "options.plug"),
                note(now -> Words.naming("options.controllers", now.kernel())));
    }

    private Node testing() {
        return Parts.section(
                "options.score-and-sound",
                choice(
                        "options.score",
                        option(Options::score, (draft, value) -> draft.score = value),
                        Options.Score.values(),
                        (now, wanted) -> true),
                tick("options.muted", option(Options::muted, (draft, value) -> draft.muted = value)));
    }

    /** With what the chosen one costs below it, and why any other cannot be chosen. */
    private <E extends Enum<E>> Node choice(
            String key, Setting<E> setting, E[] choices, BiPredicate<Options, E> allows) {
        return explained(segments(key, setting, choices, allows, key), note(now -> {
            boolean anyBarred = Stream.of(choices).anyMatch(choice -> !allows.test(now, choice));
            return Words.naming(key + ".cost", setting.get()) + (anyBarred ? " " + Words.of(key + ".barred") : "");
        }));
    }

    private <E extends Enum<E>> Node segments(
            String key, Setting<E> setting, E[] choices, BiPredicate<Options, E> allows, String words) {
        return Fields.segments(
                key,
                setting,
                List.of(choices),
                choice -> Words.naming(words, choice),
                choice -> options.value().map(now -> allows.test(now, choice)));
    }

    private Node tick(String key, Setting<Boolean> setting) {
        return explained(Fields.tick(key, setting), note(now -> Words.of(key + ".cost")));
    }

    private static Node explained(Node control, Node note) {
        return Parts.styled(new VBox(control, note), "field");
    }

    private Node note(Function<Options, String> words) {
        return Parts.note(options.value().map(words));
    }

    private <T> Setting<T> option(Function<Options, T> reader, BiConsumer<Options.Draft, T> writer) {
        return options.part(reader, (old, value) -> old.with(draft -> writer.accept(draft, value)));
    }

    private PlayfieldGrid grid() {
        return PlayfieldGrid.of(options.get());
    }

    private static String costOfRows(Options options) {
        PlayfieldGrid grid = PlayfieldGrid.of(options);
        int bytes = grid.rows() * Playfield.STRIPS;
        if (options.isDpcPlus()) {
            return Words.of("options.rows.dpc-plus", bytes, grid.isEven() ? 0 : 1);
        }
        int needs = grid.rows() > PlayfieldGrid.USUAL_ROWS
                ? 0
                : PlayfieldGrid.mostRows(options) > PlayfieldGrid.USUAL_ROWS ? 1 : 2;
        return Words.of("options.rows.standard", bytes, 2 * grid.bottom(), needs)
                + (grid.extraUnits() > 0 ? " " + Words.of("options.rows.tall", 2 * grid.extraUnits()) : "");
    }
}
