package dev.woodgrain.ide.screens;

import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.TitlePage.Actor;
import dev.woodgrain.blocks.project.TitlePage.Card;
import dev.woodgrain.blocks.project.TitlePage.Content;
import dev.woodgrain.blocks.project.TitlePage.Graphic;
import dev.woodgrain.blocks.project.TitlePage.Players;
import dev.woodgrain.blocks.project.TitlePage.Space;
import dev.woodgrain.blocks.project.TitlePicture;
import dev.woodgrain.codegen.generator.screens.Pages;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Lists;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The card at one place of a title page, with the controls of its kind. */
final class CardView extends VBox {
    private static final double THUMBNAIL_WIDTH = 84;
    private static final double THUMBNAIL_HEIGHT = 46;
    private static final List<Actor> FIRST_LOOKS =
            List.of(new Actor(new Id(""), 0x1C, 60, 4), new Actor(new Id(""), 0x9A, 92, 4));

    private final Editing<TitlePage> editing;
    private final int place;
    private final BooleanProperty isInUse = new SimpleBooleanProperty(true);
    private final ObservableValue<Project> project;
    private final Setting<Card> card;

    /** The mover takes how many places down the card should go. */
    CardView(Editing<TitlePage> editing, int place, IntConsumer mover) {
        this.editing = editing;
        this.place = place;
        project = editing.project().when(isInUse);
        Card first = editing.get().cards().get(place);
        card = Setting.of(editing.value().when(isInUse), editing::change)
                .part(page -> cardOn(page).filter(now -> isLike(now, first)).orElse(first), this::put);
        getChildren().add(heading(first.content()));
        if (first.content() instanceof Graphic) {
            getChildren().add(graphic(content(Graphic.class)));
        } else if (first.content() instanceof Space) {
            Setting<Integer> lines = content(Space.class).part(Space::lines, (old, count) -> new Space(count));
            getChildren().add(Fields.number("title.space.lines", lines, 1, TitlePage.LINES));
        } else if (first.content() instanceof Players) {
            getChildren().addAll(players(content(Players.class)));
        }
        getStyleClass().addAll("asset-card", "title-card");
        setId("card-" + (place + 1));
        setFocusTraversable(true);
        setOnKeyPressed(event -> {
            if (event.isAltDown() && (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)) {
                mover.accept(event.getCode() == KeyCode.UP ? -1 : 1);
                event.consume();
            }
        });
    }

    static TitlePage changed(TitlePage page, Consumer<List<Card>> change) {
        return page.withCards(Lists.edited(page.cards(), change));
    }

    static Actor actor(int player, Id animation) {
        return FIRST_LOOKS.get(player).withAnimation(animation);
    }

    /** Lets go of the page, which has another kind of card in this place now. */
    void retire() {
        isInUse.set(false);
    }

    private Node heading(Content content) {
        String kind = content.getClass().getSimpleName().toLowerCase(Locale.ROOT);
        Label name = Parts.styled(new Label(Words.of("title.card." + kind), new FontIcon("mdi2d-drag")), "asset-name");
        ObservableValue<String> lines = card.value()
                .flatMap(now -> project.map(whole -> now.hidden()
                        ? Words.of("title.card.hidden")
                        : Words.of("title.card.lines", Pages.lines(now.content(), whole))));
        Button hide = Parts.tool(
                "title.card.hide",
                "mdi2e-eye-outline",
                () -> card.change(Words.of("title.edit.hide"), old -> new Card(old.content(), !old.hidden())));
        card.value().subscribe(now -> {
            hide.setGraphic(new FontIcon(now.hidden() ? "mdi2e-eye-off-outline" : "mdi2e-eye-outline"));
            pseudoClassStateChanged(PseudoClass.getPseudoClass("hidden"), now.hidden());
        });
        Button delete = Parts.tool(
                "title.card.delete",
                Action.DELETE.icon(),
                () -> editing.change(Words.of("title.edit.delete"), page -> changed(page, all -> all.remove(place))));
        return Parts.styled(
                new HBox(name, Parts.note(lines), Parts.spring(), Parts.tools(hide, delete)), "card-heading");
    }

    private Node graphic(Setting<Graphic> graphic) {
        ObservableValue<Optional<TitlePicture>> picture =
                graphic.value().flatMap(now -> project.map(whole -> Pages.picture(now, whole)));
        Runnable open = () -> picture.getValue().ifPresent(editing.place().document()::revealAsset);
        StackPane thumbnail = new StackPane();
        Label name = new Label();
        picture.subscribe(now -> {
            name.setText(now.map(TitlePicture::name).orElse(Words.of("form.gone")));
            thumbnail
                    .getChildren()
                    .setAll(now
                            .map(found -> new TitlePictures()
                                    .thumbnail(found, project.getValue(), THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT))
                            .stream()
                            .toList());
        });
        name.setMnemonicParsing(false);
        Button draw = Parts.button("title.card.draw", "mdi2p-pencil", open);
        draw.disableProperty().bind(picture.map(Optional::isEmpty));
        return Parts.styled(new HBox(thumbnail, name, Parts.spring(), draw), "card-heading");
    }

    private List<Node> players(Setting<Players> players) {
        Setting<Integer> rows =
                players.part(Players::rows, (old, count) -> new Players(count, old.first(), old.second()));
        return List.of(
                Fields.number("title.players.rows", rows, 1, Players.MOST_ROWS), actor(players, 0), actor(players, 1));
    }

    private Node actor(Setting<Players> players, int player) {
        Setting<Optional<Actor>> chosen =
                players.part(all -> all.actor(player), (all, changed) -> all.withActor(player, changed));
        Setting<Optional<Id>> animation = chosen.part(
                now -> now.map(Actor::animation),
                (now, picked) ->
                        picked.map(id -> now.orElse(FIRST_LOOKS.get(player)).withAnimation(id)));
        Setting<Actor> actor =
                chosen.part(now -> now.orElse(FIRST_LOOKS.get(player)), (now, changed) -> Optional.of(changed));
        FlowPane row = Parts.row(Fields.asset("title.player" + player, animation, project, Animation.class));
        Stream.of(
                        Fields.colour("title.players.colour", actor.part(Actor::colour, Actor::withColour)),
                        Fields.number(
                                "title.players.left", actor.part(Actor::left, Actor::withLeft), 0, Actor.RIGHTMOST),
                        Fields.number(
                                "title.players.top", actor.part(Actor::top, Actor::withTop), 0, Players.MOST_ROWS))
                .forEach(field ->
                        row.getChildren().add(Parts.shownWhile(chosen.value().map(Optional::isPresent), field)));
        return row;
    }

    private <C extends Content> Setting<C> content(Class<C> kind) {
        return card.part(now -> kind.cast(now.content()), (old, changed) -> new Card(changed, old.hidden()));
    }

    private Optional<Card> cardOn(TitlePage page) {
        return page.cards().stream().skip(place).findFirst();
    }

    /** A box that loses the keyboard as its card goes may still hand in what was typed. */
    private TitlePage put(TitlePage page, Card changed) {
        return isInUse.get() ? changed(page, all -> all.set(place, changed)) : page;
    }

    private static boolean isLike(Card one, Card other) {
        return one.content().getClass().isInstance(other.content());
    }
}
