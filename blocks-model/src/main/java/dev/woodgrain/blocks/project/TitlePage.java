package dev.woodgrain.blocks.project;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A whole screen of cards, stacked from the top. */
public record TitlePage(Id id, String name, int background, List<Card> cards) implements Asset {
    /** How many scanlines the cards share. */
    public static final int LINES = 192;

    public static final int MOST_CARDS = 64;

    /** A band across the page. A hidden one is left out of the game. */
    public record Card(Content content, boolean hidden) {
        public static Card of(Content content) {
            return new Card(content, false);
        }
    }

    /** What a card shows. */
    public sealed interface Content {}

    /** One of the project's title pictures. */
    public record Graphic(Id picture) implements Content {}

    /** Blank scanlines. */
    public record Space(int lines) implements Content {}

    /** The game's score. */
    public record Score() implements Content {}

    /** The message that the game is showing, if any. */
    public record Text() implements Content {}

    /** Room, in rows of two scanlines, for players 0 and 1. */
    public record Players(int rows, Optional<Actor> first, Optional<Actor> second) implements Content {
        public static final int MOST_ROWS = 94;

        public Optional<Actor> actor(int player) {
            return player == 0 ? first : second;
        }

        public Players withActor(int player, Optional<Actor> changed) {
            return player == 0 ? new Players(rows, changed, second) : new Players(rows, first, changed);
        }
    }

    /** A player on a card, and where its top left corner starts: the pixel of the screen, and the row of the card. */
    public record Actor(Id animation, int colour, int left, int top) {
        public static final int RIGHTMOST = 159;

        public Actor withAnimation(Id changed) {
            return new Actor(changed, colour, left, top);
        }

        public Actor withColour(int changed) {
            return new Actor(animation, changed, left, top);
        }

        public Actor withLeft(int changed) {
            return new Actor(animation, colour, changed, top);
        }

        public Actor withTop(int changed) {
            return new Actor(animation, colour, left, changed);
        }
    }

    public TitlePage {
        cards = List.copyOf(cards);
    }

    /** What the cards that are not hidden show, from the top. */
    public List<Content> shown() {
        return cards.stream().filter(card -> !card.hidden()).map(Card::content).toList();
    }

    public <C extends Content> List<C> shown(Class<C> kind) {
        return shown().stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    @Override
    public TitlePage as(Id otherId, String otherName) {
        return new TitlePage(otherId, otherName, background, cards);
    }

    public TitlePage withBackground(int changed) {
        return new TitlePage(id, name, changed, cards);
    }

    public TitlePage withCards(List<Card> changed) {
        return new TitlePage(id, name, background, changed);
    }

    @Override
    public List<Id> uses() {
        return cards.stream().map(Card::content).flatMap(TitlePage::uses).toList();
    }

    private static Stream<Id> uses(Content content) {
        if (content instanceof Players players) {
            return Stream.concat(players.first().stream(), players.second().stream())
                    .map(Actor::animation);
        }
        return content instanceof Graphic graphic ? Stream.of(graphic.picture()) : Stream.empty();
    }
}
