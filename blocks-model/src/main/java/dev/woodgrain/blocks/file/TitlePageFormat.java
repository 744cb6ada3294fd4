package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.TitlePage.Actor;
import dev.woodgrain.blocks.project.TitlePage.Card;
import dev.woodgrain.blocks.project.TitlePage.Content;
import dev.woodgrain.blocks.project.TitlePage.Graphic;
import dev.woodgrain.blocks.project.TitlePage.Players;
import dev.woodgrain.blocks.project.TitlePage.Score;
import dev.woodgrain.blocks.project.TitlePage.Space;
import dev.woodgrain.blocks.project.TitlePicture;
import java.util.List;
import java.util.Optional;

/** A title page in the file. */
final class TitlePageFormat implements AssetFormat<TitlePage> {
    private enum Kind {
        PICTURE,
        SPACE,
        PLAYERS,
        SCORE,
        TEXT
    }

    @Override
    public List<String> keys() {
        return List.of("background", "cards");
    }

    @Override
    public TitlePage read(Id id, String name, Entry entry) {
        List<Card> cards = entry.get("cards")
                .list(card -> new Card(content(card), card.get("hidden").isTrue()));
        long players =
                cards.stream().filter(card -> card.content() instanceof Players).count();
        long scores =
                cards.stream().filter(card -> card.content() instanceof Score).count();
        entry.get("cards")
                .require(
                        cards.size() <= TitlePage.MOST_CARDS && players <= 1 && scores <= 1,
                        "should be at most " + TitlePage.MOST_CARDS
                                + " cards, with one for players and one for the score");
        return new TitlePage(id, name, Pictures.readColour(entry.get("background"), 0), cards);
    }

    @Override
    public void write(TitlePage page, ObjectNode json) {
        new Unusual(json).number("background", page.background(), 0);
        ArrayNode cards = json.putArray("cards");
        for (Card card : page.cards()) {
            ObjectNode cardJson = cards.addObject();
            write(card.content(), cardJson);
            new Unusual(cardJson).mark("hidden", card.hidden());
        }
    }

    private static Content content(Entry card) {
        return switch (card.get("kind").choice(Kind.class)) {
            case PICTURE -> {
                card.allowOnly("kind", "hidden", "picture");
                yield new Graphic(new Id(card.get("picture").text()));
            }
            case SPACE -> {
                card.allowOnly("kind", "hidden", "lines");
                yield new Space(card.get("lines").number(1, TitlePage.LINES));
            }
            case PLAYERS -> {
                card.allowOnly("kind", "hidden", "rows", "player0", "player1");
                yield new Players(
                        card.get("rows").number(1, Players.MOST_ROWS),
                        actor(card.get("player0")),
                        actor(card.get("player1")));
            }
            case SCORE -> {
                card.allowOnly("kind", "hidden");
                yield new Score();
            }
            case TEXT -> {
                card.allowOnly("kind", "hidden");
                yield new TitlePage.Text();
            }
        };
    }

    private static Optional<Actor> actor(Entry entry) {
        entry.allowOnly("animation", "colour", "left", "top");
        return entry.isAbsent()
                ? Optional.empty()
                : Optional.of(new Actor(
                        new Id(entry.get("animation").text()),
                        Pictures.readColour(entry.get("colour"), TitlePicture.USUAL_COLOUR),
                        entry.get("left").number(0, Actor.RIGHTMOST),
                        entry.get("top").number(0, Players.MOST_ROWS)));
    }

    private static void write(Content content, ObjectNode json) {
        if (content instanceof Graphic graphic) {
            kind(Kind.PICTURE, json).put("picture", graphic.picture().value());
        } else if (content instanceof Space space) {
            kind(Kind.SPACE, json).put("lines", space.lines());
        } else if (content instanceof Players players) {
            kind(Kind.PLAYERS, json).put("rows", players.rows());
            players.first().ifPresent(actor -> write(actor, json.putObject("player0")));
            players.second().ifPresent(actor -> write(actor, json.putObject("player1")));
        } else {
            kind(content instanceof Score ? Kind.SCORE : Kind.TEXT, json);
        }
    }

    private static void write(Actor actor, ObjectNode json) {
        json.put("animation", actor.animation().value())
                .put("colour", actor.colour())
                .put("left", actor.left())
                .put("top", actor.top());
    }

    private static ObjectNode kind(Kind kind, ObjectNode json) {
        return json.put("kind", Entry.wordFor(kind));
    }
}
