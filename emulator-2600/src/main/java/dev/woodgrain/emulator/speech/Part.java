package dev.woodgrain.emulator.speech;

/**
 * A stretch of a sound, over which its timbre moves in a straight line.
 *
 * @param millis its length at the usual speed
 * @param slideMillis how long it takes to get in from whatever sounded before
 * @param voiced whether its tones pulse at the voice's pitch, or are plain
 */
record Part(int millis, int slideMillis, boolean voiced, Timbre from, Timbre to) {
    /** Just long enough not to click. */
    static final int AT_ONCE = 3;

    static Part held(int millis, int slideMillis, Timbre timbre) {
        return new Part(millis, slideMillis, true, timbre, timbre);
    }
}
