package dev.woodgrain.ide.scene;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.Staging;
import dev.woodgrain.blocks.project.Actor;
import dev.woodgrain.blocks.project.Actor.Part;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.easel.Sketches;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Medium;
import dev.woodgrain.ide.sprites.Animations;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;

/** The animations, a missile and the ball, to drag onto the stage. A click puts one in the middle. */
final class Tray extends ScrollPane {
    private static final double THUMBNAIL_WIDTH = 44;
    private static final double THUMBNAIL_HEIGHT = 36;
    /** New actors take these in turn, so that they can be told apart. */
    private static final List<Integer> COLOURS = List.of(0x1C, 0x9A, 0x46, 0xC8, 0x68, 0x2A, 0xAA, 0x58, 0xDA, 0x0C);

    private static final int SPACING = 12;
    private static final int SHOT_WIDTH = 2;
    private static final Drawing MISSILE = Drawing.of(Picture.of(".....\n..X..\n..X..\n..X..\n....."));
    private static final Drawing BALL = Drawing.of(Picture.of("......\n......\n..XX..\n..XX..\n......\n......"));

    private final Editing<Scene> editing;
    private final Stage stage;
    private final HBox offers = Parts.styled(new HBox(), "frames");

    Tray(Editing<Scene> editing, Stage stage) {
        this.editing = editing;
        this.stage = stage;
        setContent(offers);
        setVbarPolicy(ScrollBarPolicy.NEVER);
        setFitToHeight(true);
        getStyleClass().addAll("form-scroll", "tray");
        editing.project().map(project -> project.assets(Animation.class)).subscribe(this::show);
    }

    private void show(List<Animation> animations) {
        List<Node> cards = new ArrayList<>();
        for (Animation animation : animations) {
            Node picture = new Animations()
                    .thumbnail(animation, editing.project().getValue(), THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
            Supplier<Optional<Actor>> player = () -> free(Part::isPlayer).map(part -> player(part, animation));
            cards.add(card("offer-" + cards.size(), animation.name(), picture, player, "scene.no-player"));
        }
        cards.add(shotCard("missile", MISSILE, part -> !part.isPlayer() && part != Part.BALL));
        cards.add(shotCard("ball", BALL, part -> part == Part.BALL));
        offers.getChildren().setAll(cards);
    }

    private Node shotCard(String word, Drawing drawing, Predicate<Part> kind) {
        return card(
                "offer-" + word,
                Words.of("scene." + word),
                Sketches.of(drawing, Medium.of(1, 2), THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT),
                () -> free(kind).map(part -> inTheMiddle(part).with(draft -> draft.size = OptionalInt.of(SHOT_WIDTH))),
                "scene.no-" + word);
    }

    private Node card(String id, String name, Node picture, Supplier<Optional<Actor>> actor, String noneLeft) {
        Button card = new Button(name, picture);
        card.setId(id);
        card.setMnemonicParsing(false);
        card.getStyleClass().setAll("asset-card", "tray-card");
        Runnable refuse = () -> editing.place()
                .shared()
                .dialogs()
                .mention(Words.of(noneLeft, staging().project().options().isDpcPlus() ? 1 : 0));
        card.setOnAction(event -> actor.get().map(staging()::settled).ifPresentOrElse(stage::put, refuse));
        card.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> {
            if (!event.isStillSincePress()) {
                actor.get()
                        .ifPresentOrElse(
                                made -> stage.offer(made, new Point2D(event.getSceneX(), event.getSceneY())), refuse);
            }
        });
        card.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> stage.drop());
        return card;
    }

    private Actor player(Part part, Animation animation) {
        return inTheMiddle(part).with(draft -> {
            draft.animation = Optional.of(animation.id());
            draft.size = OptionalInt.of(0);
            if (!animation.hasRowColours()) {
                draft.colour = OptionalInt.of(COLOURS.get(Sprite.PLAYERS.indexOf(Staging.spriteOf(part))));
            }
        });
    }

    /** Each a little further on, so that it does not hide the last. */
    private Actor inTheMiddle(Part part) {
        int further = SPACING * (editing.get().actors().size() % 5 - 2);
        return Actor.at(part, Actor.SCREEN_WIDTH / 2 + further, staging().lines() / 2 + 2 * further);
    }

    private Optional<Part> free(Predicate<Part> kind) {
        return Stream.of(Part.values())
                .filter(part -> kind.test(part)
                        && staging().has(part)
                        && editing.get().actor(part).isEmpty())
                .findFirst();
    }

    private Staging staging() {
        return new Staging(editing.project().getValue());
    }
}
