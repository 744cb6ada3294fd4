package dev.woodgrain.ide.debug;

import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.generator.Anatomy;
import dev.woodgrain.codegen.generator.SourceMap;
import dev.woodgrain.emulator.board.Insides;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what there is to watch in a game. */
public final class Variables {
    private static final int LAST_IN_CONSOLE = 0xFF;
    private static final int PLAYERS = 10;

    private Variables() {}

    /** The user's variables that the game uses, in the project's order or that of their addresses. */
    public static List<Watched> of(GameMap map) {
        List<Watched> all = new ArrayList<>();
        if (map.game() instanceof Game.Basic) {
            map.program()
                    .sizes()
                    .variables()
                    .forEach((address, names) ->
                            all.add(number(String.join(", ", names), names.get(0), Insides.placeOf(address))));
        }
        for (Variable variable : map.project().variables()) {
            SourceMap.Home home = map.build().sourceMap().variables().get(variable.id());
            if (home != null) {
                all.add(watched(variable, home, map));
            }
        }
        return all;
    }

    /** The score, and the places and heights of the sprites that the game has. */
    public static List<Watched> ofSprites(GameMap map) {
        List<Watched> all = new ArrayList<>();
        for (String sprite : spritesIn(map)) {
            for (String property : List.of("x", "y", "height")) {
                map.symbol(sprite + property)
                        .ifPresent(
                                place -> all.add(number(Words.of("debug." + property, nameOf(sprite)), sprite, place)));
            }
        }
        if (map.mentions("score")) {
            int score = map.symbol("score").orElseThrow();
            all.add(new Watched(
                    Words.of("debug.score"),
                    new Source.OfFeature("score"),
                    Watched.Kind.SCORE,
                    List.of(score + 2, score + 1, score),
                    0));
        }
        return all;
    }

    /** In the words of the blocks. */
    static String nameOf(String sprite) {
        return Words.of("debug." + sprite.replaceAll("\\d", ""), sprite.replaceAll("\\D", ""));
    }

    /** Those that the game places. */
    static List<String> spritesIn(GameMap map) {
        return sprites().stream()
                .filter(sprite -> map.mentions(sprite + "x") || map.mentions(sprite + "y"))
                .toList();
    }

    /** Their names in batari Basic. */
    static List<String> sprites() {
        return Stream.concat(
                        IntStream.range(0, PLAYERS).mapToObj(player -> "player" + player),
                        Stream.of("missile0", "missile1", "ball"))
                .toList();
    }

    static int placeOf(Anatomy.Kept kept, GameMap map) {
        return Insides.placeOf(map.symbol(kept.location()).orElseGet(() -> Integer.parseInt(kept.location())));
    }

    /** The last byte of RAM that the game or its kernel keeps something in. The stack must stay above it. */
    static int highestInConsole(GameMap map) {
        int ofKernel = Math.max(
                map.symbol("playfieldpos").orElseThrow(),
                map.symbol("scorecolor").orElseThrow());
        return map.program().sizes().variables().headMap(LAST_IN_CONSOLE + 1).keySet().stream()
                .reduce(ofKernel, Math::max);
    }

    private static Watched watched(Variable variable, SourceMap.Home home, GameMap map) {
        List<Integer> places = home.names().stream()
                .map(name -> Insides.placeOf(map.symbol(name).orElseThrow()))
                .toList();
        Source source = new Source.OfVariable(variable.id());
        return switch (variable.kind()) {
            case NUMBER, BIG_NUMBER -> new Watched(variable.name(), source, Watched.Kind.NUMBER, places, 0);
            case FLAG ->
                new Watched(
                        variable.name(),
                        source,
                        Watched.Kind.FLAG,
                        places,
                        home.bit().orElseThrow());
            case LIST ->
                new Watched(
                        variable.name(),
                        source,
                        Watched.Kind.LIST,
                        IntStream.range(0, variable.length())
                                .mapToObj(item -> places.get(0) + item)
                                .toList(),
                        0);
        };
    }

    private static Watched number(String name, String feature, int place) {
        return new Watched(name, new Source.OfFeature(feature), Watched.Kind.NUMBER, List.of(place), 0);
    }
}
