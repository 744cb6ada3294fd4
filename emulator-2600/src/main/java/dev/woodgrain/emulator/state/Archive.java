package dev.woodgrain.emulator.state;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Carries state out of a console or back into it. A part lists its fields once, as {@code x = archive.keep(x)}, and
 * that one list both saves and restores, so the two cannot drift apart.
 */
public final class Archive {
    private final ByteBuffer bytes;
    private final boolean restoring;

    private Archive(ByteBuffer bytes, boolean restoring) {
        this.bytes = bytes;
        this.restoring = restoring;
    }

    public static Archive savingTo(ByteBuffer bytes) {
        return new Archive(bytes, false);
    }

    public static Archive restoringFrom(ByteBuffer bytes) {
        return new Archive(bytes, true);
    }

    public int keep(int value) {
        if (restoring) {
            return bytes.getInt();
        }
        bytes.putInt(value);
        return value;
    }

    public long keep(long value) {
        if (restoring) {
            return bytes.getLong();
        }
        bytes.putLong(value);
        return value;
    }

    public boolean keep(boolean value) {
        if (restoring) {
            return bytes.get() != 0;
        }
        bytes.put((byte) (value ? 1 : 0));
        return value;
    }

    public double keep(double value) {
        return Double.longBitsToDouble(keep(Double.doubleToRawLongBits(value)));
    }

    public String keep(String value) {
        int length = keep(value.length());
        byte[] text = restoring ? new byte[length] : value.getBytes(StandardCharsets.US_ASCII);
        keepAll(text);
        return new String(text, StandardCharsets.US_ASCII);
    }

    public void keepAll(byte[] values) {
        if (restoring) {
            bytes.get(values);
        } else {
            bytes.put(values);
        }
    }

    public void keepAll(int[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = keep(values[i]);
        }
    }

    public void keepAll(long[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = keep(values[i]);
        }
    }
}
