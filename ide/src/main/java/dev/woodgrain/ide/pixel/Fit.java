package dev.woodgrain.ide.pixel;

/**
 * The user's choices in fitting a picture to the console.
 *
 * @param across how many frames a sheet has side by side
 * @param down and one below another
 * @param width of each frame afterwards
 * @param rows of each frame afterwards
 * @param swapped whether what seemed to be the background is the picture
 * @param coloured whether each row takes the nearest of the console's colours
 */
public record Fit(int across, int down, int width, int rows, boolean swapped, boolean coloured) {
    public Fit withAcross(int changed) {
        return new Fit(changed, down, width, rows, swapped, coloured);
    }

    public Fit withDown(int changed) {
        return new Fit(across, changed, width, rows, swapped, coloured);
    }

    public Fit withWidth(int changed) {
        return new Fit(across, down, changed, rows, swapped, coloured);
    }

    public Fit withRows(int changed) {
        return new Fit(across, down, width, changed, swapped, coloured);
    }

    public Fit withSwapped(boolean changed) {
        return new Fit(across, down, width, rows, changed, coloured);
    }

    public Fit withColoured(boolean changed) {
        return new Fit(across, down, width, rows, swapped, changed);
    }
}
