package dev.woodgrain.ide.pixel;

/** A column and a row, counted from the top left. It may lie outside a picture. */
public record Pixel(int x, int y) {
    public Pixel moved(int right, int down) {
        return new Pixel(x + right, y + down);
    }
}
