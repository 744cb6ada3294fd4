package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.TitlePicture;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The Title tab. A picture was part of its page; here it is an asset, which blocks find by page and card. */
final class Titles {
    private static final int USUAL_DURATION = 10;
    private static final int USUAL_WINDOW = 50;
    /** The playfield's columns behind half of a picture. */
    private static final int COLUMNS_BEHIND = 6;

    private static final List<Integer> PLAYER_LEFTS = List.of(64, 88);

    private final Animations animations;
    private final Consumer<String> remarks;
    private final Shelf<TitlePage> pages = new Shelf<>("title page");
    private final Map<String, TitlePicture> pictures = new LinkedHashMap<>();

    private final Map<Id, Animation> stretched = new LinkedHashMap<>();

    Titles(Yaml tab, Animations animations, Consumer<String> remarks) {
        this.animations = animations;
        this.remarks = remarks;
        pages.addAll(tab.get("screens").list(Stock.MOST_CARDS), (id, page) -> page(id, page, page.id()));
        if (!tab.get("cards").isAbsent()) {
            // From before there could be several pages.
            pages.addIfEmpty(id -> page(id, tab, 1));
        }
    }

    List<Asset> all() {
        return Stream.of(pages.all(), pictures.values(), stretched.values())
                .<Asset>flatMap(Collection::stream)
                .toList();
    }

    /** A message was shown below the cards of any page. */
    static Project withText(Project project) {
        return project.withAssets(project.assets().stream()
                .map(asset -> asset instanceof TitlePage page && page.cards().size() < TitlePage.MOST_CARDS
                        ? page.withCards(
                                Stream.concat(page.cards().stream(), Stream.of(TitlePage.Card.of(new TitlePage.Text())))
                                        .toList())
                        : asset)
                .toList());
    }

    Shelf<TitlePage> pages() {
        return pages;
    }

    /** By the IDs of its page and its card, with a colon between them. With neither, it is the first. */
    TitlePicture picture(String reference) {
        String key = reference.contains(":") ? reference : "1:" + reference;
        return (reference.isEmpty() ? pictures.values().stream().findFirst() : Optional.ofNullable(pictures.get(key)))
                .orElseThrow(() -> new NoEqual("The project has no title picture " + reference + "."));
    }

    private TitlePage page(Id id, Yaml page, int pageId) {
        String name = page.name("title");
        List<TitlePage.Card> cards = new ArrayList<>();
        Set<String> onlyOnce = new HashSet<>();
        for (Yaml card : page.get("cards").list(TitlePage.MOST_CARDS)) {
            String type = card.get("type").word();
            Optional<TitlePage.Content> content = switch (type) {
                case "space" ->
                    Optional.of(new TitlePage.Space(card.get("lines").number(1, 1, TitlePage.LINES)));
                case "score" -> onlyOnce.add(type) ? Optional.of(new TitlePage.Score()) : Optional.empty();
                case "player" -> onlyOnce.add(type) ? Optional.of(players(card)) : Optional.empty();
                case "48x1" -> graphic(card, TitlePicture.Size.FINE, name, pageId);
                case "48x2" -> graphic(card, TitlePicture.Size.NARROW, name, pageId);
                case "96x2" -> graphic(card, TitlePicture.Size.WIDE, name, pageId);
                default -> Optional.empty();
            };
            content.ifPresentOrElse(
                    shown -> cards.add(new TitlePage.Card(shown, card.isOn("hidden"))),
                    () -> remarks.accept("A “" + type + "” card of the title page “" + name + "” is left out."));
        }
        return new TitlePage(id, name, page.get("backgroundColor").asByte(0), cards);
    }

    /** A player's y was that of its bottom row, and a row of the card could be one scanline. */
    private TitlePage.Players players(Yaml card) {
        int linesPerRow = card.get("kernelLines").number(2, 1, 2);
        int rows = card.get("windowHeight").number(USUAL_WINDOW, 1, TitlePage.LINES);
        List<Optional<TitlePage.Actor>> actors = new ArrayList<>();
        for (Sprite player : Sprite.PLAYERS.subList(0, 2)) {
            String prefix = "player" + actors.size();
            int place = card.get(prefix + "Animation").number(-1, -1, Yaml.LAST_BYTE);
            Animation animation = stretched(
                    animations.get(player, place),
                    place < 0 ? 1 : card.get(prefix + "Width").number(1, 1, 4));
            int top = card.get(prefix + "Y").number(rows, 0, rows) - animation.height();
            TitlePage.Actor actor = new TitlePage.Actor(
                    animation.id(),
                    card.get(prefix + "Color").asByte(TitlePicture.USUAL_COLOUR),
                    card.get(prefix + "X").number(PLAYER_LEFTS.get(actors.size()), 0, TitlePage.Actor.RIGHTMOST),
                    Math.max(0, Math.min(top, TitlePage.Players.MOST_ROWS)));
            actors.add(Optional.of(actor).filter(any -> place >= 0));
            if (place >= 0 && linesPerRow == 1) {
                remarks.accept("A title page’s players are twice as tall: a row here is always two scanlines.");
            }
        }
        return new TitlePage.Players(
                Math.min((rows * linesPerRow + 1) / 2, TitlePage.Players.MOST_ROWS), actors.get(0), actors.get(1));
    }

    /** The card said how wide a player was. Here its animation does, so it may need a copy. */
    private Animation stretched(Animation animation, int factor) {
        Animation.Stretch stretch = Animations.stretchOf(factor);
        return stretch == Animation.Stretch.NONE || stretch == animation.stretch()
                ? animation
                : stretched.computeIfAbsent(
                        new Id(animation.id() + "-" + factor),
                        id -> animation.withStretch(stretch).as(id, animation.name() + " (title)"));
    }

    private Optional<TitlePage.Content> graphic(Yaml card, TitlePicture.Size size, String page, int pageId) {
        String name = card.name(page + " " + card.id());
        List<Yaml> listed = card.get("frames").list(TitlePicture.MOST_FRAMES);
        List<Yaml> frames = listed.isEmpty() ? List.of(card) : listed;
        int height = frames.get(0).get("pixels").height(TitlePicture.MOST_ROWS);
        if (frames.stream().anyMatch(frame -> frame.get("ballPixels").text().contains("X"))) {
            remarks.accept("The title picture “" + name + "” is drawn without the ball behind it.");
        }
        if (card.isOn("twoTone")) {
            remarks.accept("The title picture “" + name + "” has the colours of its left half on the right too.");
        }
        if (size.takesBox() && frames.stream().anyMatch(frame -> hasStripes(card, frame))) {
            remarks.accept("The title picture “" + name + "” is drawn without the stripes behind it.");
        }
        if (frames.stream()
                        .map(frame -> box(card, frame, size))
                        .map(box -> box.extent() == TitlePicture.Extent.OFF ? TitlePicture.Box.NONE : box)
                        .distinct()
                        .count()
                > 1) {
            remarks.accept("All frames of the title picture “" + name + "” have the box of the first.");
        }
        boolean coloured = size.takesRowColours() && !card.isOn("singleColor");
        List<TitlePicture.Frame> all = frames.stream()
                .map(frame -> new TitlePicture.Frame(
                        frame.get("pixels").picture(size.width(), height),
                        frame.get("rowColors").colours(coloured ? height : 0, 0),
                        frame.get("duration").number(USUAL_DURATION, 1, TitlePicture.LONGEST_FRAME)))
                .toList();
        int most = TitlePicture.of(name, size, all).fits() ? all.size() : TitlePicture.MOST_ROWS / height;
        if (all.size() > most) {
            remarks.accept("The title picture “" + name + "” has room for only " + most + " of its frames.");
        }
        TitlePicture picture = new TitlePicture(
                new Id("title-picture-" + pictures.size()),
                name,
                size,
                thinned(all, most),
                card.get("color").asByte(TitlePicture.USUAL_COLOUR),
                card.isOn("playOnce"),
                new TitlePicture.Window(
                        card.get("scrollWindow").number(0, 0, height),
                        card.get("scrollStart").number(0, 0, height)),
                box(card, frames.get(0), size));
        String key = pageId + ":" + card.id();
        pictures.put(pictures.containsKey(key) ? picture.id().value() : key, picture);
        return Optional.of(new TitlePage.Graphic(picture.id()));
    }

    /** Keeps the first, the last and some between, each for as long as those that it stands for. */
    private static List<TitlePicture.Frame> thinned(List<TitlePicture.Frame> frames, int most) {
        int count = Math.min(most, frames.size());
        IntUnaryOperator start =
                kept -> kept == count ? frames.size() : kept * (frames.size() - 1) / Math.max(1, count - 1);
        return IntStream.range(0, count)
                .mapToObj(kept -> frames.subList(start.applyAsInt(kept), start.applyAsInt(kept + 1)))
                .map(run -> new TitlePicture.Frame(
                        run.get(0).picture(),
                        run.get(0).colours(),
                        Math.min(
                                run.stream()
                                        .mapToInt(TitlePicture.Frame::duration)
                                        .sum(),
                                TitlePicture.LONGEST_FRAME)))
                .toList();
    }

    /** A box was two bytes of playfield, of which the first lies beside the picture and the second behind it. */
    private static TitlePicture.Box box(Yaml card, Yaml frame, TitlePicture.Size size) {
        TitlePicture.Extent extent = Integer.bitCount(behind(card, frame, "pf2")) < COLUMNS_BEHIND
                ? TitlePicture.Extent.OFF
                : behind(card, frame, "pf1") == 0 ? TitlePicture.Extent.FIT : TitlePicture.Extent.FULL;
        return size.takesBox()
                ? new TitlePicture.Box(extent, behind(card, frame, "background"))
                : TitlePicture.Box.NONE;
    }

    /** Whether the bytes have some columns that make no box. */
    private static boolean hasStripes(Yaml card, Yaml frame) {
        int beside = behind(card, frame, "pf1");
        int columns = Integer.bitCount(behind(card, frame, "pf2"));
        return columns < COLUMNS_BEHIND ? columns > 0 || beside != 0 : beside != 0 && beside != Yaml.LAST_BYTE;
    }

    private static int behind(Yaml card, Yaml frame, String key) {
        return frame.get(key).or(card.get(key)).asByte(0);
    }
}
