package dev.woodgrain.ide.sound;

import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.stream.Stream;

/**
 * One graph of a sound. Across is time, in frames.
 *
 * @param top the value at the top of the graph
 * @param ground the value from which the bars rise
 * @param heights what the console gets in each frame
 * @param outline the handles that a line joins, from the ground at frame 0
 * @param loose the other handles
 */
record Curve(int top, int bottom, int ground, List<Integer> heights, List<Handle> outline, List<Handle> loose) {
    /** Says what the sound would be with a handle at another place. */
    @FunctionalInterface
    interface Mover {
        Sound to(int frame, double value);
    }

    /**
     * A point that can be dragged.
     *
     * @param key names its words in the bundle, and its node
     * @param figures fill in the words
     */
    record Handle(String key, double frame, double value, List<Object> figures, Mover mover) {
        String reading() {
            return Words.of("handle." + key, figures.toArray());
        }
    }

    List<Handle> handles() {
        return Stream.concat(loose.stream(), outline.stream()).toList();
    }
}
