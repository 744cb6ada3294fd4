package dev.woodgrain.blocks.project;

import java.util.stream.Stream;

/** What File ▸ New gives: no blocks, and a few pictures and sounds to use until the user has made some. */
public final class StarterProject {
    private StarterProject() {}

    public static Project create() {
        Stream<Asset> pictures =
                Stream.of(robot(), ghost(), rocket(), Playfield.bordered("walls", Options.DEFAULT), hills());
        return Project.EMPTY.withAssets(
                Stream.concat(pictures, StarterSounds.create().stream()).toList());
    }

    private static Animation robot() {
        String body = """
                ...XX...
                .XXXXXX.
                .X.XX.X.
                .XXXXXX.
                ...XX...
                XXXXXXXX
                X.XXXX.X
                """;
        return animation("robot", 16, body + "..X..X..\n.XX..XX.", body + ".XX..X..\n.....XX.");
    }

    private static Animation ghost() {
        String body = """
                ..XXXX..
                .XXXXXX.
                XX.XX.XX
                XXXXXXXX
                XXX..XXX
                XXXXXXXX
                XXXXXXXX
                """;
        return animation("ghost", 12, body + "X.X.X.X.", body + ".X.X.X.X");
    }

    private static Animation rocket() {
        String body = """
                ...XX...
                ..XXXX..
                ..X..X..
                ..XXXX..
                .XXXXXX.
                XXXXXXXX
                XX....XX
                """;
        return animation("rocket", 4, body + "...XX...\n...X....", body + "...XX...\n....X...");
    }

    private static Playfield hills() {
        String sky = ".".repeat(Playfield.WIDTH) + "\n";
        return new Playfield(Id.fresh(), "hills", Picture.of(sky.repeat(8) + """
                ....XXX.................XX......
                ..XXXXXXX......XXX....XXXXXX....
                XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
                """));
    }

    private static Animation animation(String name, int duration, String... pictures) {
        return new Animation(
                Id.fresh(),
                name,
                Stream.of(pictures)
                        .map(rows -> new Animation.Frame(Picture.of(rows), duration))
                        .toList());
    }
}
