package dev.woodgrain.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A ROM put together from bytes, so that a test needs no assembler. Its code starts at $F100. */
final class TestRom {
    /** The TIA's write registers, in the order of their addresses. */
    enum Write {
        VSYNC,
        VBLANK,
        WSYNC,
        RSYNC,
        NUSIZ0,
        NUSIZ1,
        COLUP0,
        COLUP1,
        COLUPF,
        COLUBK,
        CTRLPF,
        REFP0,
        REFP1,
        PF0,
        PF1,
        PF2,
        RESP0,
        RESP1,
        RESM0,
        RESM1,
        RESBL,
        AUDC0,
        AUDC1,
        AUDF0,
        AUDF1,
        AUDV0,
        AUDV1,
        GRP0,
        GRP1,
        ENAM0,
        ENAM1,
        ENABL,
        HMP0,
        HMP1,
        HMM0,
        HMM1,
        HMBL,
        VDELP0,
        VDELP1,
        VDELBL,
        RESMP0,
        RESMP1,
        HMOVE,
        HMCLR,
        CXCLR
    }

    static final int CXP0FB = 0x02;
    static final int INPT0 = 0x08;
    static final int INPT4 = 0x0C;
    static final int SWCHA = 0x280;
    static final int SWACNT = 0x281;
    static final int SWCHB = 0x282;
    static final int INTIM = 0x284;
    static final int TIMINT = 0x285;
    static final int TIM8T = 0x295;

    private static final int BANK = 0x1000;
    private static final int CODE_OFFSET = 0x100;
    private static final int DPC_DRIVER = 0xC00;

    private final ByteArrayOutputStream code = new ByteArrayOutputStream();
    private int loopStart = 0xF000 + CODE_OFFSET;

    TestRom bytes(int... bytes) {
        Arrays.stream(bytes).forEach(code::write);
        return this;
    }

    /** Takes 5 cycles. */
    TestRom put(Write register, int value) {
        return bytes(0xA9, value).strobe(register);
    }

    /** Takes 3 cycles. */
    TestRom strobe(Write register) {
        return bytes(0x85, register.ordinal());
    }

    /** Takes 6 cycles, and writes in the last. */
    TestRom put(int address, int value) {
        return bytes(0xA9, value, 0x8D, address, address >> 8);
    }

    /** Copies from any address into RAM. Takes 7 cycles, and reads in the fourth. */
    TestRom copy(int address, int ram) {
        return bytes(0xAD, address, address >> 8, 0x85, ram);
    }

    /** Takes any number of cycles but 1. */
    TestRom sleep(int cycles) {
        int left = cycles;
        if (left % 2 == 1) {
            bytes(0x04, 0x80);
            left -= 3;
        }
        for (; left > 0; left -= 2) {
            bytes(0xEA);
        }
        return this;
    }

    /** Waits for a number of line ends, leaving the program at cycle 4 of a line. */
    TestRom lines(int count) {
        for (int left = count; left > 0; left -= 255) {
            bytes(0xA2, Math.min(left, 255)).strobe(Write.WSYNC).bytes(0xCA, 0xD0, 0xFB);
        }
        return this;
    }

    /** Three lines of VSYNC. The frame starts as this ends. */
    TestRom vsync() {
        return put(Write.VSYNC, 2).lines(3).put(Write.VSYNC, 0);
    }

    /** What comes before this runs only once. */
    TestRom forever() {
        loopStart = 0xF000 + CODE_OFFSET + code.size();
        return this;
    }

    /** Ends a frame whose code has not yet used up a line, and gives it this many scanlines. */
    TestRom frameOf(int scanlines) {
        return lines(scanlines - 3).vsync();
    }

    byte[] image() {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        whole.writeBytes(new byte[CODE_OFFSET]);
        whole.writeBytes(code.toByteArray());
        whole.writeBytes(new byte[] {0x4C, (byte) loopStart, (byte) (loopStart >> 8)});
        assertThat(whole.size()).as("bytes of code").isLessThan(0xFF4);
        byte[] image = Arrays.copyOf(whole.toByteArray(), BANK);
        image[0xFFD] = (byte) (0xF0 + (CODE_OFFSET >> 8));
        return image;
    }

    /** A DPC+ image that starts with this code, and has these Thumb instructions as its ARM routine. */
    byte[] dpcPlusImage(int... thumb) {
        byte[] image = Arrays.copyOf("DPC+ DPC+".getBytes(StandardCharsets.US_ASCII), 8 * BANK);
        System.arraycopy(image(), 0, image, DPC_DRIVER + 5 * BANK, BANK);
        for (int i = 0; i < 2 * thumb.length; i++) {
            image[DPC_DRIVER + 8 + i] = (byte) (thumb[i / 2] >> (8 * (i % 2)));
        }
        return image;
    }

    Console console() throws UnknownCartridgeException {
        return Console.of(image(), Options.AUTOMATIC.withTv(Tv.NTSC));
    }
}
