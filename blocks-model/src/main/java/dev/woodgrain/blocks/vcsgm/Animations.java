package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.StarterProject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The players' pictures. Player 0 has a list of its own in an old project, and in one where it alone has no row
 * colours. The others' list then follows it, and their numbers count from there.
 */
final class Animations {
    private static final int USUAL_DURATION = 10;

    private final Consumer<String> remarks;
    private final boolean areOld;
    private final boolean isDpcPlus;
    private final List<Animation> all = new ArrayList<>();
    private final int ofPlayer0;
    private final int firstOfOthers;

    Animations(Yaml file, Options options, Consumer<String> remarks) {
        this.remarks = remarks;
        areOld = areOld(file);
        isDpcPlus = options.isDpcPlus();
        Yaml configuration = file.get("configuration");
        boolean allColoured =
                configuration.isOn("enableSpriteColors") || configuration.isOn("enablePlayer0SpriteColors");
        boolean othersColoured = allColoured || configuration.isOn("enablePlayer1SpriteColors");
        boolean hasTwoLists = areOld || allColoured != othersColoured;
        add(file.get(areOld ? "player-0" : "player-animations"), allColoured, hasTwoLists && !areOld);
        ofPlayer0 = all.size();
        firstOfOthers = hasTwoLists ? ofPlayer0 : 0;
        if (hasTwoLists) {
            add(file.get(areOld ? "player-1" : "player-animations"), othersColoured, false);
        }
    }

    static boolean areOld(Yaml file) {
        return file.get("player-animations").isAbsent()
                && file.get("app-version").isAbsent();
    }

    List<Animation> all() {
        return List.copyOf(all);
    }

    /** The place, in the whole list, of a player's number 0. */
    int firstOf(Sprite player) {
        return player == Sprite.PLAYER_0 ? 0 : firstOfOthers;
    }

    List<Animation> of(Sprite player) {
        return all.subList(firstOf(player), player == Sprite.PLAYER_0 ? ofPlayer0 : all.size());
    }

    /** A number that has no animation plays the first. */
    Animation get(Sprite player, int number) {
        return of(player).get(number >= 0 && number < of(player).size() ? number : 0);
    }

    /** Whether player 0 must keep to its own list, because the row colours in the other would cost it its missile. */
    boolean keepPlayer0Apart() {
        return !isDpcPlus
                && of(Sprite.PLAYER_0).stream().noneMatch(Animation::hasRowColours)
                && all.stream().anyMatch(Animation::hasRowColours);
    }

    boolean takeBothPlayers() {
        return !isDpcPlus && all.stream().anyMatch(animation -> animation.width() == Animation.WIDE);
    }

    private void add(Yaml tab, boolean coloured, boolean areCopies) {
        List<Yaml> cards = tab.get("animations").list(Stock.MOST_CARDS);
        if (cards.isEmpty()) {
            remarks.accept("A player had no picture of the project’s own, so it has one of Woodgrain’s.");
            all.add(StarterProject.create().assets(Animation.class).get(0).as(nextId(), "example"));
        }
        for (Yaml card : cards) {
            String name = card.name("animation");
            if (!coloured
                    && !isDpcPlus
                    && !areCopies
                    && !card.get("frames").at(0).get("rowColors").isAbsent()) {
                remarks.accept("The animations’ row colours were switched off, and are left out.");
            }
            if (isDpcPlus && card.isOn("singleHeight")) {
                remarks.accept("The animation “" + name
                        + "” has each two of its rows made one: a row here is always two scanlines.");
            }
            // In an old project the width stretched only the editor's picture.
            all.add(new Animation(
                    nextId(),
                    areCopies ? name + " (player 0)" : name,
                    frames(card, coloured || isPainted(card)),
                    stretchOf(areOld ? 1 : card.get("previewWidthScale").number(1, 1, 4))));
        }
    }

    /** DPC+ needs no option for row colours. Rows that were never painted leave the colour to the blocks. */
    private boolean isPainted(Yaml card) {
        return isDpcPlus
                && card.get("frames").list(Animation.MOST_FRAMES).stream()
                        .flatMap(frame ->
                                frame.get("rowColors").colours(Animation.MOST_ROWS, Playfield.FIRST_COLOUR).stream())
                        .anyMatch(colour -> colour != Playfield.FIRST_COLOUR);
    }

    /** A picture stands on its bottom row on the standard kernel, so there a low frame is padded above. */
    private List<Animation.Frame> frames(Yaml card, boolean coloured) {
        List<Yaml> listed = card.get("frames").list(Animation.MOST_FRAMES);
        List<Yaml> frames = listed.isEmpty() ? List.of(card) : listed;
        int width = card.isOn("wide") ? Animation.WIDE : Animation.WIDTH;
        int height = frames.stream()
                .mapToInt(frame -> frame.get("pixels").height(Animation.MOST_ROWS))
                .max()
                .orElseThrow();
        List<Animation.Frame> read = new ArrayList<>();
        for (Yaml frame : frames) {
            List<String> rows =
                    new ArrayList<>(frame.get("pixels").picture(width, height).rows());
            List<Integer> colours =
                    new ArrayList<>(frame.get("rowColors").colours(coloured ? height : 0, Playfield.FIRST_COLOUR));
            int spare = isDpcPlus ? 0 : height - frame.get("pixels").height(height);
            Collections.rotate(rows, spare);
            Collections.rotate(colours, spare);
            boolean isFine = isDpcPlus && card.isOn("singleHeight");
            read.add(new Animation.Frame(
                    new Picture(isFine ? inPairs(rows, Animations::overlaid) : rows),
                    frame.get("duration").number(USUAL_DURATION, 1, Animation.LONGEST_FRAME),
                    isFine ? inPairs(colours, (upper, lower) -> upper) : colours));
        }
        return read;
    }

    private static <T> List<T> inPairs(List<T> rows, BinaryOperator<T> merge) {
        return IntStream.iterate(0, row -> row < rows.size(), row -> row + 2)
                .mapToObj(row -> merge.apply(rows.get(row), rows.get(Math.min(row + 1, rows.size() - 1))))
                .toList();
    }

    private static String overlaid(String upper, String lower) {
        return IntStream.range(0, upper.length())
                .mapToObj(x -> upper.charAt(x) == '.' && lower.charAt(x) == '.' ? "." : "X")
                .collect(Collectors.joining());
    }

    static Animation.Stretch stretchOf(int factor) {
        return Stream.of(Animation.Stretch.values())
                .filter(stretch -> stretch.factor() == factor)
                .findFirst()
                .orElse(Animation.Stretch.NONE);
    }

    private Id nextId() {
        return new Id("animation-" + all.size());
    }
}
