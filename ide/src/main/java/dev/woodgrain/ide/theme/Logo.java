package dev.woodgrain.ide.theme;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** Woodgrain's icon and name, drawn in large pixels as the console would draw them. */
public final class Logo {
    /** A joystick on a walnut block, with the notch and tab by which blocks join. */
    private static final List<String> ICON = """
            .www....wwwwwww.
            wWWWwwwwWWWWWWWw
            wWWWWWWkkWWWWWWw
            wWvvvWkgkkWWvvWw
            wWWWWWkgkkWWWWWw
            wWWWWWWkkWWWWWWw
            wWWWWWWkkWWvvvvw
            wWrrrWWkkWWWWWWw
            wWrrrooooooWWWWw
            wkkkkkkkkkkkkkkw
            wkggggggggggggkw
            wkkkkkkkkkkkkkkw
            wWWWWWWWWWWWWWWw
            wWWWWWWWWvvvvWWw
            .wwwWWWWwwwwwww.
            ....wwww........
            """.lines().toList();

    private static final Map<Character, String> ICON_COLOURS = Map.of(
            'w',
            "#6b3a18",
            'W',
            "#e0a463",
            'v',
            "#c4833f",
            'k',
            "#1a1614",
            'g',
            "#57504b",
            'o',
            "#f2670f",
            'r',
            "#e0261c",
            '.',
            "transparent");

    private static final List<String> NAME = """
            ..........................XX.....................XX.......
            ..........................XX..............................
            XX...XX..XXXX...XXXX...XXXXX..XXXXX.XX.XX..XXXX..XX.XXXXX.
            XX.X.XX.XX..XX.XX..XX.XX..XX.XX..XX.XXXX......XX.XX.XX..XX
            XX.X.XX.XX..XX.XX..XX.XX..XX.XX..XX.XX.....XXXXX.XX.XX..XX
            XX.X.XX.XX..XX.XX..XX.XX..XX.XX..XX.XX....XX..XX.XX.XX..XX
            .XX.XX...XXXX...XXXX...XXXXX..XXXXX.XX.....XXXXX.XX.XX..XX
            .................................XX.......................
            ..............................XXXX........................
            """.lines().toList();

    /** The console can change an object's colour only from one scanline to the next, hence its stripes. */
    private static final List<String> NAME_STRIPES =
            List.of("#fffbe8", "#fffbe8", "#fff3c4", "#ffe28f", "#ffcb5c", "#ffb03d", "#ff9430", "#ff7f2a", "#ff7026");

    private Logo() {}

    /** The icon in the sizes that desktops ask for. */
    public static List<Image> icons() {
        return Stream.of(1, 2, 4, 8, 16).map(Logo::icon).toList();
    }

    public static Image icon(int pixelSize) {
        int size = ICON.size() * pixelSize;
        WritableImage image = new WritableImage(size, size);
        Map<Character, Color> colours = new HashMap<>();
        ICON_COLOURS.forEach((letter, colour) -> colours.put(letter, Color.web(colour)));
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                image.getPixelWriter()
                        .setColor(x, y, colours.get(ICON.get(y / pixelSize).charAt(x / pixelSize)));
            }
        }
        return image;
    }

    public static Node name(int pixelSize) {
        Group name = new Group();
        for (int row = 0; row < NAME.size(); row++) {
            Matcher run = Pattern.compile("X+").matcher(NAME.get(row));
            while (run.find()) {
                Rectangle bar =
                        new Rectangle(run.group().length() * pixelSize, pixelSize, Color.web(NAME_STRIPES.get(row)));
                bar.relocate(run.start() * pixelSize, row * pixelSize);
                name.getChildren().add(bar);
            }
        }
        name.getStyleClass().add("logo");
        return name;
    }
}
