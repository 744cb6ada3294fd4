package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.Frame;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** The computer's own sound output. */
public final class SoundCard implements SoundDevice {
    static final AudioFormat FORMAT = new AudioFormat(Frame.SAMPLE_RATE, Short.SIZE, 1, true, false);
    private static final int BUFFER_SAMPLES = 2 * Frame.MAX_SAMPLES;

    private final SourceDataLine line;
    private final ByteBuffer bytes =
            ByteBuffer.allocate(Frame.MAX_SAMPLES * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);

    private SoundCard(SourceDataLine line) {
        this.line = line;
    }

    public static Optional<SoundDevice> open() {
        try {
            SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT);
            line.open(FORMAT, BUFFER_SAMPLES * Short.BYTES);
            line.start();
            return Optional.of(new SoundCard(line));
        } catch (LineUnavailableException | IllegalArgumentException noDevice) {
            return Optional.empty();
        }
    }

    @Override
    public int queued() {
        return (line.getBufferSize() - line.available()) / Short.BYTES;
    }

    @Override
    @SuppressWarnings("ByteBufferBackingArray") // The buffer was allocated here, so its array starts at 0.
    public void write(short[] samples, int count) {
        bytes.asShortBuffer().put(samples, 0, count);
        // Writing more than fits would block, and a device that has been unplugged never makes room.
        line.write(bytes.array(), 0, Math.min(count * Short.BYTES, line.available() & -Short.BYTES));
    }

    @Override
    public void close() {
        line.close();
    }
}
