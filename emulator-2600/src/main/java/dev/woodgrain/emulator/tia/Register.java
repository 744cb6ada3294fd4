package dev.woodgrain.emulator.tia;

/** The addresses of the TIA's write registers, under their usual names. */
final class Register {
    static final int VSYNC = 0x00;
    static final int VBLANK = 0x01;
    static final int WSYNC = 0x02;
    static final int RSYNC = 0x03;
    static final int NUSIZ0 = 0x04;
    static final int NUSIZ1 = 0x05;
    static final int COLUP0 = 0x06;
    static final int COLUP1 = 0x07;
    static final int COLUPF = 0x08;
    static final int COLUBK = 0x09;
    static final int CTRLPF = 0x0A;
    static final int REFP0 = 0x0B;
    static final int REFP1 = 0x0C;
    static final int PF0 = 0x0D;
    static final int PF1 = 0x0E;
    static final int PF2 = 0x0F;
    static final int RESP0 = 0x10;
    static final int RESP1 = 0x11;
    static final int RESM0 = 0x12;
    static final int RESM1 = 0x13;
    static final int RESBL = 0x14;
    static final int AUDC0 = 0x15;
    static final int AUDC1 = 0x16;
    static final int AUDF0 = 0x17;
    static final int AUDF1 = 0x18;
    static final int AUDV0 = 0x19;
    static final int AUDV1 = 0x1A;
    static final int GRP0 = 0x1B;
    static final int GRP1 = 0x1C;
    static final int ENAM0 = 0x1D;
    static final int ENAM1 = 0x1E;
    static final int ENABL = 0x1F;
    static final int HMP0 = 0x20;
    static final int HMP1 = 0x21;
    static final int HMM0 = 0x22;
    static final int HMM1 = 0x23;
    static final int HMBL = 0x24;
    static final int VDELP0 = 0x25;
    static final int VDELP1 = 0x26;
    static final int VDELBL = 0x27;
    static final int RESMP0 = 0x28;
    static final int RESMP1 = 0x29;
    static final int HMOVE = 0x2A;
    static final int HMCLR = 0x2B;
    static final int CXCLR = 0x2C;

    static final int COUNT = 0x40;

    private Register() {}

    /** The colour clocks from the end of a write until the picture shows it, as measured against Stella. */
    static int latency(int register) {
        return switch (register) {
            case VBLANK, REFP0, REFP1, GRP0, GRP1, ENAM0, ENAM1, ENABL -> 1;
            case PF0, PF1, PF2, HMP0, HMP1, HMM0, HMM1, HMBL, HMCLR -> 2;
            case HMOVE -> 6;
            default -> 0;
        };
    }
}
