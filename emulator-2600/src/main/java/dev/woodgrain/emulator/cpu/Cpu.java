package dev.woodgrain.emulator.cpu;

import dev.woodgrain.emulator.state.Archive;
import java.util.OptionalInt;

/** An NMOS 6502, run an instruction at a time. The 6507 has no interrupt pins, so there are no interrupts. */
public final class Cpu {
    /** Where the address of the first instruction is kept. */
    public static final int RESET_VECTOR = 0xFFFC;

    private static final int BREAK_VECTOR = 0xFFFE;

    private final Registers r = new Registers();
    private final Bus bus;
    private final Addressing at;
    private final UndocumentedOpcodes undocumented;
    private boolean jammed;

    public Cpu(Bus bus, int startAddress) {
        this.bus = bus;
        at = new Addressing(r, bus);
        undocumented = new UndocumentedOpcodes(r, bus, at);
        r.pc = startAddress;
    }

    /** The address of the opcode that stopped the processor for good, if one has. */
    public OptionalInt jammedAt() {
        return jammed ? OptionalInt.of((r.pc - 1) & 0xFFFF) : OptionalInt.empty();
    }

    /** The registers between two instructions. */
    public record State(int pc, int a, int x, int y, int stack, int status) {}

    public State state() {
        return new State(pc(), r.a, r.x, r.y, r.stack, r.status());
    }

    public int pc() {
        return r.pc & 0xFFFF;
    }

    public int stackPointer() {
        return r.stack;
    }

    public void goTo(int address) {
        r.pc = address;
    }

    /** Runs one instruction; once jammed, one cycle. */
    public void step() {
        if (jammed) {
            bus.read(0xFFFF);
            return;
        }
        int opcode = at.nextByte();
        switch (opcode) {
            // LDA, LDX, LDY
            case 0xA9 -> r.a = r.result(at.nextByte());
            case 0xA5 -> r.a = r.result(bus.read(at.zeroPage()));
            case 0xB5 -> r.a = r.result(bus.read(at.zeroPage(r.x)));
            case 0xAD -> r.a = r.result(bus.read(at.absolute()));
            case 0xBD -> r.a = r.result(bus.read(at.absolute(r.x)));
            case 0xB9 -> r.a = r.result(bus.read(at.absolute(r.y)));
            case 0xA1 -> r.a = r.result(bus.read(at.indirectX()));
            case 0xB1 -> r.a = r.result(bus.read(at.indirectY()));
            case 0xA2 -> r.x = r.result(at.nextByte());
            case 0xA6 -> r.x = r.result(bus.read(at.zeroPage()));
            case 0xB6 -> r.x = r.result(bus.read(at.zeroPage(r.y)));
            case 0xAE -> r.x = r.result(bus.read(at.absolute()));
            case 0xBE -> r.x = r.result(bus.read(at.absolute(r.y)));
            case 0xA0 -> r.y = r.result(at.nextByte());
            case 0xA4 -> r.y = r.result(bus.read(at.zeroPage()));
            case 0xB4 -> r.y = r.result(bus.read(at.zeroPage(r.x)));
            case 0xAC -> r.y = r.result(bus.read(at.absolute()));
            case 0xBC -> r.y = r.result(bus.read(at.absolute(r.x)));

            // STA, STX, STY
            case 0x85 -> bus.write(at.zeroPage(), r.a);
            case 0x95 -> bus.write(at.zeroPage(r.x), r.a);
            case 0x8D -> bus.write(at.absolute(), r.a);
            case 0x9D -> bus.write(at.absoluteToWrite(r.x), r.a);
            case 0x99 -> bus.write(at.absoluteToWrite(r.y), r.a);
            case 0x81 -> bus.write(at.indirectX(), r.a);
            case 0x91 -> bus.write(at.indirectYToWrite(), r.a);
            case 0x86 -> bus.write(at.zeroPage(), r.x);
            case 0x96 -> bus.write(at.zeroPage(r.y), r.x);
            case 0x8E -> bus.write(at.absolute(), r.x);
            case 0x84 -> bus.write(at.zeroPage(), r.y);
            case 0x94 -> bus.write(at.zeroPage(r.x), r.y);
            case 0x8C -> bus.write(at.absolute(), r.y);

            // Logic and arithmetic
            case 0x09 -> r.ora(at.nextByte());
            case 0x05 -> r.ora(bus.read(at.zeroPage()));
            case 0x15 -> r.ora(bus.read(at.zeroPage(r.x)));
            case 0x0D -> r.ora(bus.read(at.absolute()));
            case 0x1D -> r.ora(bus.read(at.absolute(r.x)));
            case 0x19 -> r.ora(bus.read(at.absolute(r.y)));
            case 0x01 -> r.ora(bus.read(at.indirectX()));
            case 0x11 -> r.ora(bus.read(at.indirectY()));
            case 0x29 -> r.and(at.nextByte());
            case 0x25 -> r.and(bus.read(at.zeroPage()));
            case 0x35 -> r.and(bus.read(at.zeroPage(r.x)));
            case 0x2D -> r.and(bus.read(at.absolute()));
            case 0x3D -> r.and(bus.read(at.absolute(r.x)));
            case 0x39 -> r.and(bus.read(at.absolute(r.y)));
            case 0x21 -> r.and(bus.read(at.indirectX()));
            case 0x31 -> r.and(bus.read(at.indirectY()));
            case 0x49 -> r.eor(at.nextByte());
            case 0x45 -> r.eor(bus.read(at.zeroPage()));
            case 0x55 -> r.eor(bus.read(at.zeroPage(r.x)));
            case 0x4D -> r.eor(bus.read(at.absolute()));
            case 0x5D -> r.eor(bus.read(at.absolute(r.x)));
            case 0x59 -> r.eor(bus.read(at.absolute(r.y)));
            case 0x41 -> r.eor(bus.read(at.indirectX()));
            case 0x51 -> r.eor(bus.read(at.indirectY()));
            case 0x69 -> r.adc(at.nextByte());
            case 0x65 -> r.adc(bus.read(at.zeroPage()));
            case 0x75 -> r.adc(bus.read(at.zeroPage(r.x)));
            case 0x6D -> r.adc(bus.read(at.absolute()));
            case 0x7D -> r.adc(bus.read(at.absolute(r.x)));
            case 0x79 -> r.adc(bus.read(at.absolute(r.y)));
            case 0x61 -> r.adc(bus.read(at.indirectX()));
            case 0x71 -> r.adc(bus.read(at.indirectY()));
            case 0xE9 -> r.sbc(at.nextByte());
            case 0xE5 -> r.sbc(bus.read(at.zeroPage()));
            case 0xF5 -> r.sbc(bus.read(at.zeroPage(r.x)));
            case 0xED -> r.sbc(bus.read(at.absolute()));
            case 0xFD -> r.sbc(bus.read(at.absolute(r.x)));
            case 0xF9 -> r.sbc(bus.read(at.absolute(r.y)));
            case 0xE1 -> r.sbc(bus.read(at.indirectX()));
            case 0xF1 -> r.sbc(bus.read(at.indirectY()));

            // CMP, CPX, CPY, BIT
            case 0xC9 -> r.compare(r.a, at.nextByte());
            case 0xC5 -> r.compare(r.a, bus.read(at.zeroPage()));
            case 0xD5 -> r.compare(r.a, bus.read(at.zeroPage(r.x)));
            case 0xCD -> r.compare(r.a, bus.read(at.absolute()));
            case 0xDD -> r.compare(r.a, bus.read(at.absolute(r.x)));
            case 0xD9 -> r.compare(r.a, bus.read(at.absolute(r.y)));
            case 0xC1 -> r.compare(r.a, bus.read(at.indirectX()));
            case 0xD1 -> r.compare(r.a, bus.read(at.indirectY()));
            case 0xE0 -> r.compare(r.x, at.nextByte());
            case 0xE4 -> r.compare(r.x, bus.read(at.zeroPage()));
            case 0xEC -> r.compare(r.x, bus.read(at.absolute()));
            case 0xC0 -> r.compare(r.y, at.nextByte());
            case 0xC4 -> r.compare(r.y, bus.read(at.zeroPage()));
            case 0xCC -> r.compare(r.y, bus.read(at.absolute()));
            case 0x24 -> r.bit(bus.read(at.zeroPage()));
            case 0x2C -> r.bit(bus.read(at.absolute()));

            // Read, modify, write
            case 0x06 -> asl(at.zeroPage());
            case 0x16 -> asl(at.zeroPage(r.x));
            case 0x0E -> asl(at.absolute());
            case 0x1E -> asl(at.absoluteToWrite(r.x));
            case 0x26 -> rol(at.zeroPage());
            case 0x36 -> rol(at.zeroPage(r.x));
            case 0x2E -> rol(at.absolute());
            case 0x3E -> rol(at.absoluteToWrite(r.x));
            case 0x46 -> lsr(at.zeroPage());
            case 0x56 -> lsr(at.zeroPage(r.x));
            case 0x4E -> lsr(at.absolute());
            case 0x5E -> lsr(at.absoluteToWrite(r.x));
            case 0x66 -> ror(at.zeroPage());
            case 0x76 -> ror(at.zeroPage(r.x));
            case 0x6E -> ror(at.absolute());
            case 0x7E -> ror(at.absoluteToWrite(r.x));
            case 0xC6 -> dec(at.zeroPage());
            case 0xD6 -> dec(at.zeroPage(r.x));
            case 0xCE -> dec(at.absolute());
            case 0xDE -> dec(at.absoluteToWrite(r.x));
            case 0xE6 -> inc(at.zeroPage());
            case 0xF6 -> inc(at.zeroPage(r.x));
            case 0xEE -> inc(at.absolute());
            case 0xFE -> inc(at.absoluteToWrite(r.x));

            // Branches, jumps and calls
            case 0x10 -> branchIf(!r.negative());
            case 0x30 -> branchIf(r.negative());
            case 0x50 -> branchIf(!r.overflow);
            case 0x70 -> branchIf(r.overflow);
            case 0x90 -> branchIf(!r.carry);
            case 0xB0 -> branchIf(r.carry);
            case 0xD0 -> branchIf(!r.zero());
            case 0xF0 -> branchIf(r.zero());
            case 0x4C -> r.pc = at.absolute();
            case 0x6C -> r.pc = at.pointerAt(at.absolute());
            case 0x20 -> jsr();
            case 0x00 -> brk();

            case 0x08,
                    0x0A,
                    0x18,
                    0x28,
                    0x2A,
                    0x38,
                    0x40,
                    0x48,
                    0x4A,
                    0x58,
                    0x60,
                    0x68,
                    0x6A,
                    0x78,
                    0x88,
                    0x8A,
                    0x98,
                    0x9A,
                    0xA8,
                    0xAA,
                    0xB8,
                    0xBA,
                    0xC8,
                    0xCA,
                    0xD8,
                    0xE8,
                    0xEA,
                    0xF8 -> implied(opcode);
            case 0x02, 0x12, 0x22, 0x32, 0x42, 0x52, 0x62, 0x72, 0x92, 0xB2, 0xD2, 0xF2 -> jam();
            default -> undocumented.run(opcode);
        }
    }

    /** The instructions of one byte. */
    private void implied(int opcode) {
        at.idle();
        switch (opcode) {
            case 0x0A -> r.a = r.asl(r.a);
            case 0x2A -> r.a = r.rol(r.a);
            case 0x4A -> r.a = r.lsr(r.a);
            case 0x6A -> r.a = r.ror(r.a);
            case 0xAA -> r.x = r.result(r.a);
            case 0xA8 -> r.y = r.result(r.a);
            case 0x8A -> r.a = r.result(r.x);
            case 0x98 -> r.a = r.result(r.y);
            case 0xBA -> r.x = r.result(r.stack);
            case 0x9A -> r.stack = r.x;
            case 0xE8 -> r.x = r.result(r.x + 1);
            case 0xC8 -> r.y = r.result(r.y + 1);
            case 0xCA -> r.x = r.result(r.x - 1);
            case 0x88 -> r.y = r.result(r.y - 1);
            case 0x18 -> r.carry = false;
            case 0x38 -> r.carry = true;
            case 0x58 -> r.interruptsOff = false;
            case 0x78 -> r.interruptsOff = true;
            case 0xB8 -> r.overflow = false;
            case 0xD8 -> r.decimal = false;
            case 0xF8 -> r.decimal = true;
            case 0x48 -> at.push(r.a);
            case 0x08 -> at.push(r.status() | Registers.BREAK);
            case 0x68 -> r.a = r.result(firstPull());
            case 0x28 -> r.setStatus(firstPull());
            case 0x60 -> rts();
            case 0x40 -> rti();
            default -> {} // NOP
        }
    }

    private void asl(int address) {
        bus.write(address, r.asl(at.readToModify(address)));
    }

    private void rol(int address) {
        bus.write(address, r.rol(at.readToModify(address)));
    }

    private void lsr(int address) {
        bus.write(address, r.lsr(at.readToModify(address)));
    }

    private void ror(int address) {
        bus.write(address, r.ror(at.readToModify(address)));
    }

    private void dec(int address) {
        bus.write(address, r.result(at.readToModify(address) - 1));
    }

    private void inc(int address) {
        bus.write(address, r.result(at.readToModify(address) + 1));
    }

    private void branchIf(boolean taken) {
        int offset = (byte) at.nextByte();
        if (taken) {
            at.idle();
            r.pc = at.indexed(r.pc, offset);
        }
    }

    private void jsr() {
        int low = at.nextByte();
        at.idleOnStack();
        at.pushPc();
        r.pc = low | at.nextByte() << 8;
    }

    private void rts() {
        r.pc = firstPull() | at.pull() << 8;
        at.nextByte();
    }

    private void brk() {
        at.nextByte();
        at.pushPc();
        at.push(r.status() | Registers.BREAK);
        r.interruptsOff = true;
        r.pc = at.pointerAt(BREAK_VECTOR);
    }

    private void rti() {
        r.setStatus(firstPull());
        r.pc = at.pull() | at.pull() << 8;
    }

    private int firstPull() {
        at.idleOnStack();
        return at.pull();
    }

    private void jam() {
        at.idle();
        bus.read(0xFFFF);
        bus.read(0xFFFE);
        bus.read(0xFFFE);
        jammed = true;
    }

    Registers registers() {
        return r;
    }

    public void keepIn(Archive archive) {
        r.keepIn(archive);
        jammed = archive.keep(jammed);
    }
}
