package dev.woodgrain.ide.pixel;

/** The part of a file's picture that is one frame. */
public record Cut(int x, int y, int width, int height) {}
