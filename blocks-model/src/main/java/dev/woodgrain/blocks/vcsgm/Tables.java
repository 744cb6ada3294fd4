package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.Staging;
import dev.woodgrain.blocks.project.Actor;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Scene;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The Data and Scene tabs. A scene was a table too: a row of eight bytes about itself, and one for each sprite.
 *
 * @param project has the options, and the assets that tables refer to
 */
record Tables(Project project, Animations animations, Consumer<String> remarks) {
    static final int ROW = 8;
    // The bytes of the first row.
    static final int COUNT = 2;
    private static final int PLAYFIELD = 1;

    // The bytes of a sprite's row, after the one that says which it is.
    private static final int X = 1;
    private static final int Y = 2;
    private static final int COLOUR = 3;
    private static final int SIZE = 4;
    private static final int ANIMATION = 5;
    private static final int FLAGS = 6;
    private static final int HEIGHT = 7;

    private static final int IS_HIDDEN = 1;
    private static final int SETS_COLOUR = 2;
    private static final int SETS_SIZE = 4;
    private static final int SETS_ANIMATION = 8;
    private static final int FACES_LEFT = 16;
    private static final int SETS_HEIGHT = 32;
    private static final int IS_PAUSED = 64;

    /** Where any sprite of a usual size is wholly on the screen. */
    private static final int MIDDLE = 60;

    /** The shelves are those of the assets that items pick by ID. */
    DataTable table(Id id, Yaml card, Map<DataTable.Format, Shelf<?>> shelves) {
        int size = Math.max(1, card.get("values").list(DataTable.MOST_ITEMS).size());
        return new DataTable(
                id,
                card.name("table"),
                IntStream.range(0, size)
                        .mapToObj(index -> item(card, index, shelves))
                        .toList(),
                card.get("columns").number(DataTable.USUAL_COLUMNS, 1, DataTable.MOST_COLUMNS));
    }

    Scene scene(Id id, Yaml card, Shelf<Playfield> playfields) {
        IntUnaryOperator bytes = index -> card.get("values").at(index).asByte(0);
        int playfield = bytes.applyAsInt(PLAYFIELD);
        Scene scene = Scene.empty(id, card.name("scene"))
                .withPlayfield(
                        playfields.find(playfield).filter(any -> playfield != 0).map(Playfield::id));
        List<Actor.Part> parts = List.of(Actor.Part.values());
        int count = bytes.applyAsInt(COUNT);
        for (int row = 1; row <= count; row++) {
            int start = row * ROW;
            if (bytes.applyAsInt(start) < parts.size()) {
                scene = scene.with(actor(parts.get(bytes.applyAsInt(start)), at -> bytes.applyAsInt(start + at)));
            }
        }
        if (scene.actors().size() < count) {
            remarks.accept(
                    "The scene “" + scene.name() + "” has sprites that Woodgrain does not have, which are left out.");
        }
        return scene;
    }

    /** An item keeps its value. Where that is no longer its asset's number, the note names the asset. */
    private DataTable.Item item(Yaml card, int index, Map<DataTable.Format, Shelf<?>> shelves) {
        int value = card.get("values").at(index).asByte(0);
        String note = card.get("valueNotes").at(index).text();
        DataTable.Format format = switch (card.get("valueFormats").at(index).word()) {
            case "bin" -> DataTable.Format.BINARY;
            case "hex" -> DataTable.Format.HEX;
            case "color" -> DataTable.Format.COLOUR;
            case "background" -> DataTable.Format.PLAYFIELD;
            case "player0" -> DataTable.Format.ANIMATION;
            case "player1" ->
                animations.firstOf(Sprite.PLAYER_1) == 0 ? DataTable.Format.ANIMATION : DataTable.Format.DECIMAL;
            case "sound" -> DataTable.Format.SOUND;
            case "music" -> DataTable.Format.SONG;
            case "text" -> DataTable.Format.MESSAGE;
            default -> DataTable.Format.DECIMAL;
        };
        Shelf<?> shelf = shelves.get(format);
        DataTable.Item plain =
                DataTable.Item.of(value, DataTable.Format.DECIMAL).withNote(note);
        if (shelf != null) {
            return plain.withNote((shelf.find(value).map(Asset::name).orElse("") + " " + note).strip());
        }
        DataTable.Item shown = plain.with(value, format, project);
        return format.assets().isPresent() && shown.asset().isEmpty() ? plain : shown;
    }

    private Actor actor(Actor.Part part, IntUnaryOperator row) {
        IntPredicate is = flag -> (row.applyAsInt(FLAGS) & flag) != 0;
        Staging staging = new Staging(project);
        Actor dressed = Actor.at(part, MIDDLE, MIDDLE).with(actor -> {
            actor.hidden = is.test(IS_HIDDEN);
            actor.paused = is.test(IS_PAUSED);
            actor.flipped = is.test(FACES_LEFT);
            if (is.test(SETS_COLOUR)) {
                actor.colour = OptionalInt.of(row.applyAsInt(COLOUR));
            }
            if (is.test(SETS_SIZE)) {
                int code = row.applyAsInt(SIZE);
                actor.size = OptionalInt.of(
                        part.isPlayer()
                                ? code & Actor.LAST_SIZE_CODE
                                : Actor.SHOT_WIDTHS.get(code % Actor.SHOT_WIDTHS.size()));
            }
            if (is.test(SETS_ANIMATION) && part.isPlayer() && row.applyAsInt(ANIMATION) != Yaml.LAST_BYTE) {
                actor.animation = Optional.of(animations
                        .get(Staging.spriteOf(part), row.applyAsInt(ANIMATION))
                        .id());
            }
            if (is.test(SETS_HEIGHT)) {
                int lines = project.options().isDpcPlus() ? row.applyAsInt(HEIGHT) : 2 * (row.applyAsInt(HEIGHT) + 1);
                actor.hidden |= lines == 0;
                actor.height = Math.max(1, Math.min(lines, Actor.MOST_LINES));
            }
        });
        // The row has the x and y of blocks, and a scene has the place on the screen.
        Actor known = staging.settled(dressed);
        Actor moved = known.moved(
                row.applyAsInt(X) - staging.xOf(known), (row.applyAsInt(Y) - staging.yOf(known)) * staging.step());
        boolean isOffScreen = moved.y() >= staging.lines() || moved.y() + staging.heightOf(moved) <= 0;
        return staging.settled(moved).with(actor -> actor.hidden |= isOffScreen);
    }
}
