package dev.woodgrain.ide.layout;

/** The kinds of text on a block. */
public enum Lettering {
    LABEL(13.5),
    /** Comments and messages, in the regular weight. */
    PROSE(13),
    /** Buttons. */
    SMALL(11);

    private final double size;

    Lettering(double size) {
        this.size = size;
    }

    public double size() {
        return size;
    }
}
