package dev.woodgrain.emulator.cpu;

/**
 * The addressing modes and the stack, each with the very bus cycles that the chip makes. The wasted ones matter: they
 * take time, and they can switch a bank or strobe a register.
 */
final class Addressing {
    private static final int STACK_PAGE = 0x100;

    private final Registers registers;
    private final Bus bus;

    Addressing(Registers registers, Bus bus) {
        this.registers = registers;
        this.bus = bus;
    }

    int nextByte() {
        int pc = registers.pc;
        registers.pc = (pc + 1) & 0xFFFF;
        return bus.read(pc);
    }

    /** A cycle with nothing to fetch, in which the chip reads the next byte all the same. */
    void idle() {
        bus.read(registers.pc);
    }

    int zeroPage() {
        return nextByte();
    }

    int zeroPage(int index) {
        int base = nextByte();
        bus.read(base);
        return (base + index) & 0xFF;
    }

    int absolute() {
        return nextByte() | nextByte() << 8;
    }

    int absolute(int index) {
        return indexed(absolute(), index);
    }

    int absoluteToWrite(int index) {
        return indexedToWrite(absolute(), index);
    }

    int indirectX() {
        return pointerAt(zeroPage(registers.x));
    }

    int indirectY() {
        return indexed(pointerAt(nextByte()), registers.y);
    }

    int indirectYToWrite() {
        return indexedToWrite(pointerAt(nextByte()), registers.y);
    }

    /** The two bytes at an address. The second never comes from the next page. */
    int pointerAt(int address) {
        return bus.read(address) | bus.read(inPageOf(address, address + 1)) << 8;
    }

    /** A read is tried before the carry reaches the high byte, and made again only if there was a carry. */
    int indexed(int base, int index) {
        int address = (base + index) & 0xFFFF;
        if ((address ^ base) > 0xFF) {
            bus.read(inPageOf(base, address));
        }
        return address;
    }

    /** A write cannot be taken back, so the chip always spends a cycle on the carry. */
    int indexedToWrite(int base, int index) {
        bus.read(inPageOf(base, base + index));
        return (base + index) & 0xFFFF;
    }

    /** The first two steps of read-modify-write: the old value is written back while the new one is worked out. */
    int readToModify(int address) {
        int value = bus.read(address);
        bus.write(address, value);
        return value;
    }

    void push(int value) {
        bus.write(STACK_PAGE | registers.stack, value);
        registers.stack = (registers.stack - 1) & 0xFF;
    }

    void pushPc() {
        push(registers.pc >> 8);
        push(registers.pc & 0xFF);
    }

    void idleOnStack() {
        bus.read(STACK_PAGE | registers.stack);
    }

    int pull() {
        registers.stack = (registers.stack + 1) & 0xFF;
        return bus.read(STACK_PAGE | registers.stack);
    }

    private static int inPageOf(int base, int address) {
        return (base & 0xFF00) | (address & 0xFF);
    }
}
