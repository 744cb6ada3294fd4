package dev.woodgrain.blocks.project;

/** What is true of the game as a whole. */
public record Options(String title, String author) {
    public static final Options DEFAULT = new Options("", "");
}
