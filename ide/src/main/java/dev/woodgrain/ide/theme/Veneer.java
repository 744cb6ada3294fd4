package dev.woodgrain.ide.theme;

import java.nio.IntBuffer;
import java.util.Random;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;
import javafx.scene.paint.Color;
import javafx.scene.paint.ImagePattern;

/** The walnut of the console's front: growth rings bent by smooth noise, in a tile that repeats without a seam. */
public final class Veneer {
    private static final int WIDTH = 1024;
    private static final int HEIGHT = 128;
    private static final int RINGS = 9;
    private static final int LATTICE = 128;
    private static final Color HEARTWOOD = Color.web("#4a2712");
    private static final Color SAPWOOD = Color.web("#94592b");
    private static final double[] KNOTS =
            new Random(2600).doubles(LATTICE * LATTICE).toArray();
    private static final Image TILE = paint();

    private Veneer() {}

    public static Background background(double cornerRadius) {
        return new Background(new BackgroundFill(
                new ImagePattern(TILE, 0, 0, WIDTH, HEIGHT, false), new CornerRadii(cornerRadius), null));
    }

    private static Image paint() {
        int[] shades = new int[256];
        for (int i = 0; i < shades.length; i++) {
            Color shade = HEARTWOOD.interpolate(SAPWOOD, i / 255.0);
            shades[i] =
                    0xFF000000 | level(shade.getRed()) << 16 | level(shade.getGreen()) << 8 | level(shade.getBlue());
        }
        int[] argb = new int[WIDTH * HEIGHT];
        for (int i = 0; i < argb.length; i++) {
            int row = i / WIDTH;
            argb[i] = shades[level(lightness(i % WIDTH / (double) WIDTH, row / (double) HEIGHT))];
        }
        // In the renderer's own format, or drawing without a graphics card would convert the tile in every frame.
        return new WritableImage(
                new PixelBuffer<>(WIDTH, HEIGHT, IntBuffer.wrap(argb), PixelFormat.getIntArgbPreInstance()));
    }

    private static double lightness(double x, double y) {
        double age = y * RINGS + 3.2 * noise(x, y, 4, 3) + 0.5 * noise(x, y, 13, 8);
        double season = age - Math.floor(age);
        // A ring darkens slowly through the summer, and ends quickly.
        double ring = season < 0.8 ? 1 - season / 0.8 : (season - 0.8) / 0.2;
        return 0.42 * Math.sqrt(ring) + 0.3 * noise(x, y, 24, 128) + 0.28 * noise(x, y, 3, 7);
    }

    /** Smooth noise from 0 to 1, with so many swells across and down the tile. */
    private static double noise(double x, double y, int across, int down) {
        int left = (int) (x * across);
        int top = (int) (y * down);
        int right = (left + 1) % across;
        int bottom = (top + 1) % down;
        double upper = ease(KNOTS[top * LATTICE + left], KNOTS[top * LATTICE + right], x * across - left);
        double lower = ease(KNOTS[bottom * LATTICE + left], KNOTS[bottom * LATTICE + right], x * across - left);
        return ease(upper, lower, y * down - top);
    }

    private static double ease(double from, double to, double part) {
        return from + (to - from) * part * part * (3 - 2 * part);
    }

    private static int level(double fraction) {
        return (int) Math.round(fraction * 255);
    }
}
