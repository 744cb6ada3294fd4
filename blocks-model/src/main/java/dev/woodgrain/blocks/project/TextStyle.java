package dev.woodgrain.blocks.project;

/**
 * How all messages look. A project keeps one among its assets once it differs from the usual.
 *
 * @param widest how many characters a line may have before it is wrapped, or slides
 */
public record TextStyle(Id id, TextFont font, int background, int widest, Cursor cursor) implements Asset {
    public static final TextStyle USUAL =
            new TextStyle(new Id("text-style"), TextFont.USUAL, 0, TextFont.ROW_LENGTH, Cursor.USUAL);

    /**
     * The mark under a message that has more lines to come.
     *
     * @param blink for how many frames it is on, and then off: a power of two, or 0 if it does not blink
     */
    public record Cursor(boolean shown, int blink, Picture picture) {
        public static final int HEIGHT = 2;
        public static final int SLOWEST_BLINK = 128;
        public static final Cursor USUAL = new Cursor(false, 32, Picture.of("XXX.\n.X.."));

        public Cursor withShown(boolean changed) {
            return new Cursor(changed, blink, picture);
        }

        public Cursor withBlink(int changed) {
            return new Cursor(shown, changed, picture);
        }

        public Cursor withPicture(Picture changed) {
            return new Cursor(shown, blink, changed);
        }
    }

    public static TextStyle of(Project project) {
        return project.assets(TextStyle.class).stream().findFirst().orElse(USUAL);
    }

    public Project putInto(Project project) {
        return project.withOnly(this, USUAL);
    }

    @Override
    public String name() {
        return "text style";
    }

    @Override
    public TextStyle as(Id otherId, String otherName) {
        return new TextStyle(otherId, font, background, widest, cursor);
    }

    public TextStyle withFont(TextFont changed) {
        return new TextStyle(id, changed, background, widest, cursor);
    }

    public TextStyle withBackground(int changed) {
        return new TextStyle(id, font, changed, widest, cursor);
    }

    public TextStyle withWidest(int changed) {
        return new TextStyle(id, font, background, changed, cursor);
    }

    public TextStyle withCursor(Cursor changed) {
        return new TextStyle(id, font, background, widest, changed);
    }
}
