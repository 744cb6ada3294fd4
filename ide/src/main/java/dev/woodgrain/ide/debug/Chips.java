package dev.woodgrain.ide.debug;

import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.board.Insides;
import dev.woodgrain.emulator.cpu.Cpu;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The console as its hardware has it.
 *
 * @param cycle of the processor, since the beam began its line
 * @param tia what was last written to each register
 * @param ahead the instructions that come next
 */
public record Chips(
        Cpu.State cpu,
        int bank,
        int scanline,
        int cycle,
        List<Integer> ram,
        List<Integer> tia,
        List<Disassembly.Row> ahead) {
    public static final int FIRST_OF_RAM = 0x80;
    private static final int INSTRUCTIONS = 24;

    static Chips of(Console console, Disassembly disassembly) {
        Insides insides = console.insides();
        return new Chips(
                insides.cpu().state(),
                insides.bank(),
                console.scanline(),
                insides.cycleOfLine(),
                IntStream.range(FIRST_OF_RAM, 2 * FIRST_OF_RAM)
                        .mapToObj(insides::read)
                        .toList(),
                IntStream.range(0, Insides.TIA_REGISTERS)
                        .mapToObj(insides::register)
                        .toList(),
                List.copyOf(disassembly.from(insides, INSTRUCTIONS)));
    }
}
