package dev.woodgrain.ide.screens;

import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.TitlePage.Card;
import dev.woodgrain.blocks.project.TitlePage.Content;
import dev.woodgrain.blocks.project.TitlePicture;
import dev.woodgrain.codegen.generator.screens.Pages;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Reordering;
import dev.woodgrain.ide.form.Scrolling;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.overlay.Menus;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** A page's cards from top to bottom, beside the page as its kernel draws it. */
final class PageEditor extends BorderPane {
    private static final double PREVIEW_WIDTH = 320;
    private static final int FIRST_SPACE = 20;
    private static final int FIRST_PLAYER_ROWS = 16;

    private final Editing<TitlePage> editing;
    private final VBox cards = Parts.styled(new VBox(), "title-cards");
    private final Reordering reordering = new Reordering(Orientation.VERTICAL, cards::getChildren, this::move);
    private final MenuButton pictures = new MenuButton(Words.of("title.add.picture"), new FontIcon("mdi2i-image-plus"));
    private final ScrollPane scroll;
    private List<Class<?>> kinds = List.of();

    PageEditor(Editing<TitlePage> editing) {
        this.editing = editing;
        ObservableValue<String> hint =
                editing.value().map(page -> page.cards().isEmpty() ? Words.of("title.no-cards") : "");
        scroll = Parts.page(adders(), Parts.note(hint), cards);
        setCenter(scroll);
        setRight(Parts.styled(preview(), "form-page"));
        editing.value().subscribe(this::listCards);
        editing.project().subscribe(this::listPictures);
    }

    private Node adders() {
        Button players = Parts.button("title.add.players", "mdi2s-space-invaders", () -> add(players()));
        Button score = Parts.button("title.add.score", "mdi2t-trophy", () -> add(new TitlePage.Score()));
        Button text = Parts.button("title.add.text", "mdi2f-format-text", () -> add(new TitlePage.Text()));
        text.disableProperty().bind(has(TitlePage.Text.class));
        players.disableProperty().bind(has(TitlePage.Players.class));
        score.disableProperty().bind(has(TitlePage.Score.class));
        Node all = Parts.row(
                Parts.styled(Parts.identify(pictures, "title.add.picture"), "dropdown"),
                Parts.button(
                        "title.add.space", "mdi2a-arrow-expand-vertical", () -> add(new TitlePage.Space(FIRST_SPACE))),
                players,
                score,
                text);
        all.disableProperty().bind(editing.value().map(page -> page.cards().size() >= TitlePage.MOST_CARDS));
        return Parts.styled(all, "title-adders");
    }

    private Region preview() {
        ObservableValue<Integer> lines = Bindings.createObjectBinding(
                () -> Pages.lines(editing.get(), editing.project().getValue()), editing.value(), editing.project());
        ProgressBar budget = Parts.styled(new ProgressBar(), "line-budget");
        lines.subscribe(count -> {
            budget.setProgress((double) count / TitlePage.LINES);
            budget.pseudoClassStateChanged(PseudoClass.getPseudoClass("over"), count > TitlePage.LINES);
        });
        budget.setMaxWidth(Double.MAX_VALUE);
        Label count = Parts.note(lines.map(used -> Words.of("title.lines", used, TitlePage.LINES)));
        VBox column = Parts.column(
                new KernelView(
                        editing.place(),
                        List.of(editing.value(), editing.project()),
                        () -> TitlePages.showing(
                                editing.get(), editing.project().getValue()),
                        KernelView.PAGE,
                        PREVIEW_WIDTH),
                new VBox(budget, Parts.identify(count, "title.lines")),
                Fields.colour("title.background", editing.part(TitlePage::background, TitlePage::withBackground)),
                Parts.note(editing.project()
                        .map(project ->
                                Names.uses(project, editing.get().id()).isEmpty() ? Words.of("title.unused") : "")));
        column.setPrefWidth(PREVIEW_WIDTH + 36);
        return column;
    }

    /** A card stands for a place on the page, so the same kinds in the same order keep their controls. */
    private void listCards(TitlePage page) {
        List<Class<?>> now = page.cards().stream()
                .<Class<?>>map(card -> card.content().getClass())
                .toList();
        if (!now.equals(kinds)) {
            kinds = now;
            cards.getChildren().forEach(card -> ((CardView) card).retire());
            cards.getChildren()
                    .setAll(IntStream.range(0, now.size())
                            .mapToObj(place -> new CardView(editing, place, by -> move(place, place + by)))
                            .toList());
            cards.getChildren().forEach(reordering::install);
        }
    }

    private void listPictures(Project project) {
        Stream<MenuItem> made = Stream.of(TitlePicture.Size.values())
                .map(size -> Menus.item(
                        Words.of("title.add.new", TitlePictures.label(size), Words.naming("title.add", size)),
                        "mdi2p-plus",
                        () -> addNew(size)));
        Stream<MenuItem> old = project.assets(TitlePicture.class).stream()
                .map(picture -> Menus.item(
                        Ruler.shorten(picture.name(), Menus.LONGEST_NAME),
                        "mdi2i-image-outline",
                        () -> add(new TitlePage.Graphic(picture.id()))));
        pictures.getItems().setAll(Stream.concat(made, old).toList());
    }

    private ObservableValue<Boolean> has(Class<? extends Content> kind) {
        return editing.value()
                .map(page -> page.cards().stream().map(Card::content).anyMatch(kind::isInstance));
    }

    private Content players() {
        Optional<TitlePage.Actor> first = editing.project().getValue().assets(Animation.class).stream()
                .filter(animation -> animation.width() == Animation.WIDTH)
                .findFirst()
                .map(animation -> CardView.actor(0, animation.id()));
        return new TitlePage.Players(FIRST_PLAYER_ROWS, first, Optional.empty());
    }

    private void add(Content content) {
        editing.change(Words.of("title.edit.add"), page -> added(page, content));
        revealTheLastCard();
    }

    private void addNew(TitlePicture.Size size) {
        Project project = editing.project().getValue();
        TitlePicture picture = TitlePictures.blank(
                Id.fresh(), Names.unused(Words.of("picture.new"), project.assets(TitlePicture.class)), size);
        TitlePage page = added(editing.get(), new TitlePage.Graphic(picture.id()));
        editing.place()
                .document()
                .apply(new Edit(
                        Words.of("title.edit.add"), whole -> AssetEdits.replace(Names.add(whole, picture), page)));
        revealTheLastCard();
    }

    private void revealTheLastCard() {
        Scrolling.reveal(scroll, cards.getChildren().get(kinds.size() - 1));
    }

    private void move(int from, int to) {
        if (from != to && to >= 0 && to < kinds.size()) {
            editing.change(
                    Words.of("title.edit.move"), page -> CardView.changed(page, all -> all.add(to, all.remove(from))));
            cards.getChildren().get(to).requestFocus();
        }
    }

    private static TitlePage added(TitlePage page, Content content) {
        return CardView.changed(page, all -> all.add(Card.of(content)));
    }
}
