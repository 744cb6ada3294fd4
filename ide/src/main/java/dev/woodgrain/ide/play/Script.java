package dev.woodgrain.ide.play;

/**
 * A play, written down for {@code woodgrain run}.
 *
 * @param isExact whether that will repeat it: no script holds an edit, a change by hand or a keypad's keys
 */
public record Script(String text, boolean isExact) {}
