package dev.woodgrain.emulator.tia;

import dev.woodgrain.emulator.state.Archive;

/** The 15 latches that remember which two things have been lit on the same pixel. */
final class Collisions {
    private int latches; // Two bits for each of the eight registers.

    /** Compares up to 64 pixels of the six layers. */
    void detect(long p0, long p1, long m0, long m1, long ball, long playfield) {
        latches |= register(0, m0 & p1, m0 & p0) // CXM0P
                | register(1, m1 & p0, m1 & p1) // CXM1P
                | register(2, p0 & playfield, p0 & ball) // CXP0FB
                | register(3, p1 & playfield, p1 & ball) // CXP1FB
                | register(4, m0 & playfield, m0 & ball) // CXM0FB
                | register(5, m1 & playfield, m1 & ball) // CXM1FB
                | register(6, ball & playfield, 0) // CXBLPF
                | register(7, p0 & p1, m0 & m1); // CXPPMM
    }

    /** One of the eight registers, in bits 7 and 6. */
    int read(int register) {
        return (latches >> (2 * register) & 3) << 6;
    }

    void clear() {
        latches = 0;
    }

    private static int register(int register, long bit7, long bit6) {
        return ((bit7 != 0 ? 2 : 0) | (bit6 != 0 ? 1 : 0)) << (2 * register);
    }

    void keepIn(Archive archive) {
        latches = archive.keep(latches);
    }
}
