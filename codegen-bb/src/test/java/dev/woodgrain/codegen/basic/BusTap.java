package dev.woodgrain.codegen.basic;

import dev.woodgrain.emulator.CartridgeType;
import dev.woodgrain.emulator.board.Board;
import dev.woodgrain.emulator.cartridge.AtariCartridge;
import dev.woodgrain.emulator.cartridge.DpcPlus;
import dev.woodgrain.emulator.controller.Joystick;
import dev.woodgrain.emulator.controller.Socket;
import dev.woodgrain.emulator.cpu.Bus;
import dev.woodgrain.emulator.cpu.Cpu;
import dev.woodgrain.emulator.television.Loudspeaker;
import dev.woodgrain.emulator.television.Raster;
import dev.woodgrain.emulator.television.Screen;
import java.util.ArrayList;
import java.util.List;

/** A console that tells of every instruction, and of what it did to the TIA and the RIOT. */
final class BusTap implements Bus {
    static final int VSYNC = 0x00;

    private static final Raster RASTER = Raster.FIFTY_HERTZ;
    private static final int LONGEST_FRAME = 640 * Raster.CYCLES_PER_LINE;

    private final Screen screen = new Screen(RASTER, new byte[Screen.WIDTH * RASTER.rows()]);
    private final Loudspeaker loudspeaker = new Loudspeaker(RASTER);
    private final Joystick joystick = new Joystick();
    private final Board board;
    private final Cpu cpu;
    private final List<Access> accesses = new ArrayList<>();
    private final List<Integer> instructions = new ArrayList<>();
    private boolean fetching;
    private boolean inSync;
    private boolean frameEnded;

    /** A read or write of a chip's register, by the instruction with an index in its frame. */
    record Access(int instruction, long cycle, boolean write, int address, int value) {}

    /** The addresses of a frame's instructions, and their accesses. */
    record Trace(List<Integer> instructions, List<Access> accesses) {}

    BusTap(byte[] rom, CartridgeType type) {
        Socket left = new Socket(RASTER.cyclesPerSecond());
        Socket right = new Socket(RASTER.cyclesPerSecond());
        left.plug(joystick, 0);
        right.plug(joystick, 0);
        board = new Board(
                type == CartridgeType.DPC_PLUS
                        ? new DpcPlus(rom, RASTER.crystalHertz())
                        : new AtariCartridge(
                                rom,
                                Math.max(1, rom.length / 4096),
                                type.label().endsWith("SC")),
                screen,
                loudspeaker,
                left,
                right);
        cpu = new Cpu(this, board.peek(Cpu.RESET_VECTOR) | board.peek(Cpu.RESET_VECTOR + 1) << 8);
    }

    /** Runs to the next end of VSYNC, with both joysticks held alike and perhaps the reset switch down. */
    Trace runFrame(int stick, boolean reset) {
        joystick.hold(stick);
        board.setSwitches(reset ? 0x3E : 0x3F);
        accesses.clear();
        instructions.clear();
        screen.startFrame();
        frameEnded = false;
        for (long end = board.cycle() + LONGEST_FRAME; !frameEnded && board.cycle() < end; ) {
            fetching = true;
            cpu.step();
        }
        board.runToEndOfFrame(); // None has begun, so this only lets the TIA catch up.
        loudspeaker.drain(board.cycle(), new short[Loudspeaker.CAPACITY]);
        return new Trace(List.copyOf(instructions), List.copyOf(accesses));
    }

    @Override
    public int read(int address) {
        if (fetching) {
            instructions.add(address);
            fetching = false;
        }
        int value = board.read(address);
        note(false, address, value);
        return value;
    }

    @Override
    public void write(int address, int value) {
        board.write(address, value);
        note(true, address, value);
        if (address == VSYNC) {
            frameEnded = inSync && (value & 2) == 0;
            inSync = (value & 2) != 0;
        }
    }

    private void note(boolean write, int address, int value) {
        if ((address & 0x1000) == 0 && (address & 0x280) != 0x80) {
            accesses.add(new Access(instructions.size() - 1, board.cycle(), write, address, value));
        }
    }
}
