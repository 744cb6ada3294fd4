package dev.woodgrain.blocks.project;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A playfield with sprites placed on it. Whatever it leaves out stays as the game has it.
 *
 * @param actors at most one for each part
 */
public record Scene(
        Id id,
        String name,
        Optional<Id> playfield,
        OptionalInt playfieldColour,
        OptionalInt background,
        List<Actor> actors)
        implements Asset {
    private static final int THUMBNAIL_WIDTH = 20;
    private static final int THUMBNAIL_HEIGHT = 12;
    private static final int LINES_IN_A_THUMBNAIL_ROW = 18;

    public Scene {
        actors = actors.stream().sorted(Comparator.comparing(Actor::part)).toList();
    }

    public static Scene empty(Id id, String name) {
        return new Scene(id, name, Optional.empty(), OptionalInt.empty(), OptionalInt.empty(), List.of());
    }

    public Optional<Actor> actor(Actor.Part part) {
        return actors.stream().filter(actor -> actor.part() == part).findFirst();
    }

    public Scene withPlayfield(Optional<Id> changed) {
        return new Scene(id, name, changed, playfieldColour, background, actors);
    }

    public Scene withPlayfieldColour(OptionalInt changed) {
        return new Scene(id, name, playfield, changed, background, actors);
    }

    public Scene withBackground(OptionalInt changed) {
        return new Scene(id, name, playfield, playfieldColour, changed, actors);
    }

    /** In place of the one that had its part. */
    public Scene with(Actor actor) {
        return withActors(Stream.concat(without(actor.part()).actors.stream(), Stream.of(actor))
                .toList());
    }

    public Scene without(Actor.Part part) {
        return withActors(actors.stream().filter(actor -> actor.part() != part).toList());
    }

    private Scene withActors(List<Actor> changed) {
        return new Scene(id, name, playfield, playfieldColour, background, changed);
    }

    @Override
    public Scene as(Id otherId, String otherName) {
        return new Scene(otherId, otherName, playfield, playfieldColour, background, actors);
    }

    @Override
    public List<Id> uses() {
        return Stream.concat(playfield.stream(), actors.stream().flatMap(actor -> actor.animation().stream()))
                .distinct()
                .toList();
    }

    /** A floor, and a dot where each actor stands. */
    @Override
    public Optional<Picture> thumbnail() {
        List<StringBuilder> rows = IntStream.range(0, THUMBNAIL_HEIGHT)
                .mapToObj(row -> row == THUMBNAIL_HEIGHT - 1 ? Picture.ON : Picture.OFF)
                .map(pixel -> new StringBuilder(String.valueOf(pixel).repeat(THUMBNAIL_WIDTH)))
                .toList();
        for (Actor actor : actors) {
            int column = Math.min(THUMBNAIL_WIDTH - 2, actor.x() * THUMBNAIL_WIDTH / Actor.SCREEN_WIDTH);
            int row = Math.min(THUMBNAIL_HEIGHT - 3, actor.y() / LINES_IN_A_THUMBNAIL_ROW);
            rows.subList(row, row + 2).forEach(line -> line.replace(column, column + 2, "XX"));
        }
        return Optional.of(new Picture(rows.stream().map(String::valueOf).toList()));
    }
}
