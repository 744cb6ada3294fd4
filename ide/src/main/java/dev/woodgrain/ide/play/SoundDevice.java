package dev.woodgrain.ide.play;

/** Something that plays samples at the console's rate, in the order in which they were written. */
public interface SoundDevice extends AutoCloseable {
    /** How many samples have been written and not yet played. */
    int queued();

    void write(short[] samples, int count);

    @Override
    void close();
}
