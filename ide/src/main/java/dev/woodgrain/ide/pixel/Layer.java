package dev.woodgrain.ide.pixel;

import java.util.List;

/** One of a drawing's two runs of colours. */
public enum Layer {
    PIXELS,
    BACKGROUND;

    public List<Integer> of(Drawing drawing) {
        return this == PIXELS ? drawing.colours() : drawing.backgrounds();
    }

    public Drawing with(Drawing drawing, List<Integer> bands) {
        return this == PIXELS ? drawing.withColours(bands) : drawing.withBackgrounds(bands);
    }
}
