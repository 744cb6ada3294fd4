package dev.woodgrain.codegen.basic.kernel.standard;

import static dev.woodgrain.codegen.basic.kernel.layout.AssemblyText.hex;

import dev.woodgrain.codegen.basic.kernel.Listing;
import dev.woodgrain.codegen.basic.kernel.Program;
import dev.woodgrain.codegen.basic.kernel.layout.AssemblyResource;
import dev.woodgrain.codegen.basic.kernel.layout.AssemblyText;
import dev.woodgrain.codegen.basic.kernel.layout.Gates;
import dev.woodgrain.codegen.basic.kernel.layout.PackedTables;
import dev.woodgrain.codegen.basic.kernel.layout.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lays out one program with the standard kernel. From the bottom, a bank holds the kernel (last bank only), routines
 * and the program; from the top, its fixed end, gates and graphics (last bank only). What is free lies between.
 */
final class Linker {
    /** For measuring, every bank is assembled low in memory and may run on as far as it needs. */
    enum Purpose {
        ROM,
        MEASURING
    }

    private static final int SUPERCHIP_PORTS = 256;
    private static final int MEASURING_ORIGIN = 0x1000;

    private final Contents contents;
    private final Banks banks;
    private final MemoryMap memory;
    private final Program program;
    private final Purpose purpose;
    private final Gates gates;
    private final PackedTables tables;
    private final AssemblyText out = new AssemblyText();
    private final AssemblyText tableNames = new AssemblyText();
    private int firstIncludedLine;

    Linker(Contents contents, MemoryMap memory, GraphicTables graphics, Purpose purpose) {
        this.contents = contents;
        this.banks = contents.banks();
        this.memory = memory;
        this.program = contents.program();
        this.purpose = purpose;
        this.gates = new Gates(
                banks.cartridge().firstHotspot(),
                banks.fixedEnd(),
                IntStream.rangeClosed(1, banks.last())
                        .mapToObj(contents::farJumps)
                        .toList());
        List<Table> all = new ArrayList<>(contents.font().stream().toList());
        all.addAll(graphics.tables(program.graphics(), tableNames));
        this.tables = new PackedTables(banks.fixedEnd() - gates.bytes(banks.last()), all);
    }

    Listing link() {
        out.instruction("processor 6502");
        out.heading("Names");
        memory.write(out);
        contents.writeSwitches(out);
        gates.writeNames(out);
        out.heading("Macros");
        out.add(AssemblyResource.MACROS.text());
        out.add(contents.arithmeticMacro());
        out.heading("The program's names");
        int firstDefinitionLine = out.addAll(program.definitions());
        List<Listing.Bank> written = new ArrayList<>();
        for (int bank = 1; bank <= banks.last(); bank++) {
            written.add(writeBank(bank));
        }
        return new Listing(out.text(), firstDefinitionLine, firstIncludedLine, written);
    }

    private Listing.Bank writeBank(int bank) {
        boolean last = bank == banks.last();
        out.heading("Bank " + bank);
        moveTo(bank, 0);
        if (banks.cartridge().superchip()) {
            out.instruction("ds " + SUPERCHIP_PORTS + ", $FF ; the Superchip's ports hide these");
        }
        if (last) {
            contents.kernelFiles().forEach(this::writeFile);
        }
        contents.routines(bank).forEach(source -> out.add("\n" + source));
        writeStart(bank);
        int firstLine = out.addAll(program.bank(bank).lines());

        int tableBytes = last ? tables.bytes() : 0;
        int top = banks.fixedEnd() - gates.bytes(bank) - tableBytes;
        String free = "wg_free_in_bank_" + bank;
        out.heading("The end of bank " + bank);
        out.define(free, origin(bank) + top + " - *");
        moveTo(bank, top);
        if (last) {
            tables.write(out);
            out.add(tableNames.text());
        }
        gates.write(bank, out);
        writeFixedEnd(bank);
        return new Listing.Bank(firstLine, free, last ? tableBytes - contents.fontBytes() : 0, gates.bytes(bank));
    }

    private void writeStart(int bank) {
        if (bank == 1) {
            firstIncludedLine = out.addAll(program.included());
        }
        if (bank == banks.last()) {
            writeFile("start");
            if (bank > 1) {
                out.instruction("jmp " + Contents.FIRST_LINE.gate());
            }
        }
        out.heading("The program, bank " + bank);
        if (bank == 1) {
            out.add(Contents.FIRST_LINE.label());
        }
    }

    private void writeFixedEnd(int bank) {
        String suffix = bank == banks.last() ? "" : "_" + bank;
        if (banks.cartridge().isBanked()) {
            out.add(AssemblyResource.read(Gates.class, "bank-end.asm")
                    .with("suffix", suffix)
                    .with("first origin", hex(banks.origin(1)))
                    .with("start bank", String.valueOf(banks.last()))
                    .text());
            moveTo(bank, banks.vectors());
        } else {
            out.define("wg_reset", "start");
        }
        out.instruction(".word wg_reset, wg_reset");
    }

    private void moveTo(int bank, int offset) {
        if (purpose == Purpose.ROM && !banks.cartridge().isBanked()) {
            out.instruction("ORG " + hex(origin(bank) + offset));
        } else if (purpose == Purpose.ROM) {
            out.instruction("ORG " + hex(bank * banks.cartridge().bankBytes() + offset));
            out.instruction("RORG " + hex(origin(bank) + offset));
        } else if (offset == 0) {
            out.instruction(bank == 1 ? "ORG 0" : "REND");
            out.instruction("RORG " + hex(origin(bank)));
        }
    }

    private int origin(int bank) {
        return purpose == Purpose.ROM ? banks.origin(bank) : MEASURING_ORIGIN;
    }

    private void writeFile(String name) {
        out.add("\n" + AssemblyResource.read(Linker.class, name + ".asm").text());
    }
}
