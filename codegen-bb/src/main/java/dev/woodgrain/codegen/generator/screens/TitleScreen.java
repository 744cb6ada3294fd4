package dev.woodgrain.codegen.generator.screens;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.isClear;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.hex;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Refusal;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Verbatim;
import dev.woodgrain.codegen.generator.runtime.Curtain;
import dev.woodgrain.codegen.generator.runtime.Features;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Shows a title page in place of the game's picture, for as long as blocks keep asking for one. */
public final class TitleScreen implements Curtain {
    /** What the smallest bank holds, less the way in and out. */
    private static final int MOST_BYTES_OF_A_PAGE = 3750;

    private static final TitlePage BLACK = new TitlePage(new Id("black"), "black", 0, List.of());

    private final Features features;
    private final Project project;
    private final Map<TitlePage, List<Id>> pages;
    private final Map<Id, Poster> posters = new LinkedHashMap<>();
    private final Map<TitlePage, Troupe> troupes = new LinkedHashMap<>();
    private final Map<TitlePage, Mark> entries = new LinkedHashMap<>();
    private final Map<EventBlocks.State, TitlePage> openings = new EnumMap<>(EventBlocks.State.class);
    private final Mark reset = new Mark("reset title");
    private final Cell page = Cell.number("title page");
    private final Cell ended = Cell.flag("title ended");
    private final Cell background = Cell.number("title background");
    private final Cell hasBackground = Cell.flag("title background set");

    private TitleScreen(Features features, Map<TitlePage, List<Id>> pages) {
        this.features = features;
        this.pages = pages;
        project = features.project();
        features.playfield();
        for (TitlePage one : pages.keySet()) {
            entries.put(one, new Mark("page " + one.name()));
            one.shown(TitlePage.Graphic.class).forEach(this::poster);
            one.shown(TitlePage.Players.class).forEach(card -> troupes.put(one, new Troupe(card, project)));
            one.shown(TitlePage.Score.class).forEach(card -> Scoreboard.in(features));
        }
        entries.put(BLACK, new Mark("black page"));
    }

    /** The pages are all that the game draws, each with the blocks that draw it. None has a fault. */
    public static TitleScreen in(Features features, Supplier<Map<TitlePage, List<Id>>> pages) {
        return features.link(TitleScreen.class, "", () -> new TitleScreen(features, pages.get()));
    }

    public Step draw(TitlePage which) {
        List<Step> steps = new ArrayList<>(
                List.of(assign(page, List.copyOf(entries.keySet()).indexOf(which) + 1)));
        if (troupes.containsKey(which)) {
            troupes.forEach((other, troupe) -> steps.add(other.equals(which) ? troupe.enter() : troupe.giveWay()));
        }
        return when(isClear(ended), steps);
    }

    /**
     * A state's first picture comes before its update has asked for a page. This says what to show then, so that the
     * game's own picture does not flash up: the page, or black if the update has yet to choose.
     */
    public void openWith(EventBlocks.State state, Optional<TitlePage> first) {
        first.ifPresentOrElse(known -> openings.put(state, known), () -> openings.putIfAbsent(state, BLACK));
    }

    public List<Step> end() {
        return List.of(set(ended, true), assign(page, 0));
    }

    public List<Step> start() {
        return List.of(set(ended, false), new Step.Call(reset));
    }

    public List<Step> setBackground(Value colour) {
        return List.of(assign(background, features.target().shown(colour)), set(hasBackground, true));
    }

    public Step resetBackground() {
        return set(hasBackground, false);
    }

    /** Empty if no page that is drawn shows the picture. */
    public Optional<Poster> poster(Id picture) {
        return Optional.ofNullable(posters.get(picture));
    }

    /** One for each card that has the player. */
    public List<Flipbook> flipbooksOf(int player) {
        return troupes.values().stream()
                .flatMap(troupe -> troupe.flipbook(player).stream())
                .toList();
    }

    @Override
    public Cell position() {
        return page;
    }

    @Override
    public List<Step> show() {
        List<Step.Switch.Case> cases = new ArrayList<>();
        entries.values()
                .forEach(entry -> cases.add(new Step.Switch.Case(cases.size() + 1, List.of(new Step.Call(entry)))));
        return section(
                "Show a title page, and put back what it overwrites",
                inOrder(
                        List.of(new Step.Switch(page, cases)),
                        features.playfield().restore()));
    }

    @Override
    public Stage stage() {
        return Stage.TIMERS;
    }

    @Override
    public List<Step> setUp() {
        return inOrder(
                List.of(assign(page, 0), set(ended, false), assign(background, 0)),
                troupes.values().stream().map(Troupe::giveWay).toList(),
                resetSteps());
    }

    @Override
    public List<Step> atStart(EventBlocks.State state) {
        return inOrder(
                troupes.values().stream().map(Troupe::leave).toList(),
                List.of(assign(page, 0), set(ended, false)),
                state == EventBlocks.State.TITLE ? List.of(new Step.Call(reset)) : List.of(),
                Stream.ofNullable(openings.get(state)).map(this::draw).toList());
    }

    @Override
    public List<Step> beforePicture() {
        return section(
                "Note what has happened to title pictures",
                posters.values().stream()
                        .flatMap(poster -> poster.tellListeners().stream())
                        .toList());
    }

    @Override
    public List<Step> beforeUpdate() {
        return List.of(assign(page, 0));
    }

    @Override
    public List<Routine> routines() {
        List<Routine> routines = new ArrayList<>();
        routines.add(
                Routine.returning(reset, "Makes the title pages as they are on the Title tab", false, resetSteps()));
        entries.forEach(
                (one, entry) -> routines.add(Routine.returning(entry, "Title page: " + one.name(), false, frame(one))));
        return routines;
    }

    private List<Step> resetSteps() {
        return inOrder(
                List.of(resetBackground()),
                posters.values().stream()
                        .flatMap(poster -> poster.reset().stream())
                        .toList(),
                troupes.values().stream()
                        .flatMap(troupe -> troupe.reset().stream())
                        .toList());
    }

    private List<Step> frame(TitlePage one) {
        Cell colour = Cell.number("page background");
        Verbatim kernel = PageKernel.of(one, project, colour, content -> piece(one, content));
        List<Id> blocks = pages.getOrDefault(one, List.of());
        if (kernel.bytes() > MOST_BYTES_OF_A_PAGE) {
            throw new Refusal(
                    blocks,
                    "The title page “" + one.name() + "” takes " + kernel.bytes()
                            + " bytes, and a page must fit in the " + MOST_BYTES_OF_A_PAGE + " of one bank.",
                    "Give its pictures fewer frames or rows, or move one to another page.");
        }
        List<Step> steps = inOrder(
                one.shown(TitlePage.Graphic.class).stream()
                        .distinct()
                        .flatMap(card -> poster(card).step().stream())
                        .toList(),
                Stream.ofNullable(troupes.get(one))
                        .flatMap(troupe -> troupe.step().stream())
                        .toList(),
                List.of(
                        assign(
                                colour,
                                choose(
                                        isSet(hasBackground),
                                        background,
                                        features.target().shown(hex(one.background())))),
                        kernel));
        return blocks.isEmpty() ? steps : List.of(new Step.FromBlock(blocks.get(0), steps));
    }

    private Assembly piece(TitlePage one, TitlePage.Content content) {
        if (content instanceof TitlePage.Graphic card) {
            return poster(card).kernel();
        }
        if (content instanceof TitlePage.Text) {
            return PageKernel.text(features.ifLinked(Caption.class));
        }
        return content instanceof TitlePage.Players
                ? Objects.requireNonNull(troupes.get(one)).kernel()
                : PageKernel.score(Scoreboard.in(features).onTitlePage());
    }

    private Poster poster(TitlePage.Graphic card) {
        return posters.computeIfAbsent(
                card.picture(),
                first -> new Poster(features, Pages.picture(card, project).orElseThrow()));
    }
}
