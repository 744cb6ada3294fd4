package dev.woodgrain.ide.debug;

/**
 * A point in a play, between two instructions.
 *
 * @param frame how many frames have been run; one that never ends counts once for each picture's worth of time
 * @param cycle the console's count since power-on
 */
public record Moment(long frame, long cycle) {}
