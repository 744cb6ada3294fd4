package dev.woodgrain.emulator.cpu;

/**
 * The opcodes that the data sheet leaves out. Most wake two documented instructions at once, and display kernels use
 * them to save cycles.
 */
final class UndocumentedOpcodes {
    /** The bits of A that ANE and LXA see as set whatever they hold. It differs from chip to chip. */
    private static final int STUCK_BITS = 0xEE;

    private final Registers r;
    private final Bus bus;
    private final Addressing at;

    UndocumentedOpcodes(Registers r, Bus bus, Addressing at) {
        this.r = r;
        this.bus = bus;
        this.at = at;
    }

    void run(int opcode) {
        switch (opcode) {
            // NOP, in every addressing mode
            case 0x1A, 0x3A, 0x5A, 0x7A, 0xDA, 0xFA -> at.idle();
            case 0x80, 0x82, 0x89, 0xC2, 0xE2 -> at.nextByte();
            case 0x04, 0x44, 0x64 -> bus.read(at.zeroPage());
            case 0x14, 0x34, 0x54, 0x74, 0xD4, 0xF4 -> bus.read(at.zeroPage(r.x));
            case 0x0C -> bus.read(at.absolute());
            case 0x1C, 0x3C, 0x5C, 0x7C, 0xDC, 0xFC -> bus.read(at.absolute(r.x));

            case 0xA7 -> lax(bus.read(at.zeroPage()));
            case 0xB7 -> lax(bus.read(at.zeroPage(r.y)));
            case 0xAF -> lax(bus.read(at.absolute()));
            case 0xBF -> lax(bus.read(at.absolute(r.y)));
            case 0xA3 -> lax(bus.read(at.indirectX()));
            case 0xB3 -> lax(bus.read(at.indirectY()));
            case 0xAB -> lax((r.a | STUCK_BITS) & at.nextByte()); // LXA
            case 0xBB -> las(bus.read(at.absolute(r.y)));

            // SAX
            case 0x87 -> bus.write(at.zeroPage(), r.a & r.x);
            case 0x97 -> bus.write(at.zeroPage(r.y), r.a & r.x);
            case 0x8F -> bus.write(at.absolute(), r.a & r.x);
            case 0x83 -> bus.write(at.indirectX(), r.a & r.x);

            case 0x0B, 0x2B -> anc(at.nextByte());
            case 0x4B -> r.a = r.lsr(r.a & at.nextByte()); // ASR
            case 0x6B -> arr(r.a & at.nextByte());
            case 0x8B -> r.a = r.result((r.a | STUCK_BITS) & r.x & at.nextByte()); // ANE
            case 0xCB -> r.x = r.compare(r.a & r.x, at.nextByte()); // SBX
            case 0xEB -> r.sbc(at.nextByte());

            case 0x93 -> storeMixedWithPage(at.pointerAt(at.nextByte()), r.y, r.a & r.x); // SHA
            case 0x9F -> storeMixedWithPage(at.absolute(), r.y, r.a & r.x); // SHA
            case 0x9E -> storeMixedWithPage(at.absolute(), r.y, r.x); // SHX
            case 0x9C -> storeMixedWithPage(at.absolute(), r.x, r.y); // SHY
            case 0x9B -> tas();

            default -> modifyAndCombine(opcode);
        }
    }

    /** The low five bits of these opcodes give the addressing mode, and the high three the pair of operations. */
    private void modifyAndCombine(int opcode) {
        int address = switch (opcode & 0x1F) {
            case 0x03 -> at.indirectX();
            case 0x07 -> at.zeroPage();
            case 0x0F -> at.absolute();
            case 0x13 -> at.indirectYToWrite();
            case 0x17 -> at.zeroPage(r.x);
            case 0x1B -> at.absoluteToWrite(r.y);
            default -> at.absoluteToWrite(r.x);
        };
        int old = at.readToModify(address);
        switch (opcode & 0xE0) {
            case 0x00 -> r.ora(stored(address, r.asl(old))); // SLO
            case 0x20 -> r.and(stored(address, r.rol(old))); // RLA
            case 0x40 -> r.eor(stored(address, r.lsr(old))); // SRE
            case 0x60 -> r.adc(stored(address, r.ror(old))); // RRA
            case 0xC0 -> r.compare(r.a, stored(address, (old - 1) & 0xFF)); // DCP
            default -> r.sbc(stored(address, (old + 1) & 0xFF)); // ISC
        }
    }

    private int stored(int address, int value) {
        bus.write(address, value);
        return value;
    }

    private void lax(int value) {
        r.a = r.result(value);
        r.x = r.a;
    }

    private void las(int value) {
        r.stack &= value;
        lax(r.stack);
    }

    private void anc(int value) {
        r.and(value);
        r.carry = r.negative();
    }

    /** A rotation through the adder, which sets C and V in its own way and corrects the digits in decimal mode. */
    private void arr(int value) {
        r.a = r.ror(value);
        r.overflow = ((value ^ r.a) & 0x40) != 0;
        r.carry = r.decimal ? value >= 0x50 : value >= 0x80;
        if (r.decimal) {
            int low = (value & 0x0F) >= 5 ? r.a + 6 : r.a;
            int high = r.carry ? r.a + 0x60 : r.a;
            r.a = (high & 0xF0) | (low & 0x0F);
        }
    }

    private void tas() {
        r.stack = r.a & r.x;
        storeMixedWithPage(at.absolute(), r.y, r.stack);
    }

    /** The value and the next page's number meet on one internal bus, and each pulls the other's bits low. */
    private void storeMixedWithPage(int base, int index, int value) {
        int address = at.indexedToWrite(base, index);
        int mixed = value & ((base >> 8) + 1);
        boolean crossedPage = (address ^ base) > 0xFF;
        bus.write(crossedPage ? mixed << 8 | (address & 0xFF) : address, mixed);
    }
}
