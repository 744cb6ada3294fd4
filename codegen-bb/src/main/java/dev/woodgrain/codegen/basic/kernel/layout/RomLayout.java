package dev.woodgrain.codegen.basic.kernel.layout;

import static dev.woodgrain.codegen.basic.kernel.layout.AssemblyText.hex;

import dev.woodgrain.codegen.basic.kernel.Listing;
import dev.woodgrain.codegen.basic.kernel.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lays out one program with its kernel. From the bottom, a bank holds the kernel (one bank only), routines and the
 * program; from the top, its fixed end, gates and graphics (the kernel's bank only). What is free lies between.
 */
final class RomLayout {
    /** For measuring, every bank is assembled low in memory and may run on as far as it needs. */
    enum Purpose {
        ROM,
        MEASURING
    }

    private static final int MEASURING_ORIGIN = 0x1000;

    private final Contents contents;
    private final Banks banks;
    private final Program program;
    private final Purpose purpose;
    private final Gates gates;
    private final PackedTables tables;
    private final AssemblyText out = new AssemblyText();
    private final AssemblyText tableNames = new AssemblyText();
    private int firstIncludedLine;

    RomLayout(Contents contents, Purpose purpose) {
        this.contents = contents;
        this.banks = contents.banks;
        this.program = contents.program;
        this.purpose = purpose;
        this.gates = new Gates(
                banks.cartridge().firstHotspot(),
                banks.fixedEnd(),
                IntStream.rangeClosed(1, banks.last())
                        .mapToObj(contents::farJumps)
                        .toList());
        List<Table> all = new ArrayList<>(contents.font().stream().toList());
        all.addAll(contents.graphics(tableNames));
        this.tables = new PackedTables(banks.fixedEnd() - gates.bytes(banks.kernel()), all);
    }

    Listing listing() {
        out.instruction("processor 6502");
        out.heading("Names");
        contents.writeNames(out);
        gates.writeNames(out);
        out.heading("Macros");
        out.add(AssemblyResource.MACROS.text());
        out.add(contents.arithmeticMacro());
        out.heading("The program's names");
        int firstDefinitionLine = out.addAll(program.definitions());
        if (purpose == Purpose.ROM) {
            contents.writeAhead(out);
        }
        List<Listing.Bank> written = new ArrayList<>();
        for (int bank = 1; bank <= banks.last(); bank++) {
            written.add(writeBank(bank));
        }
        contents.graphicsBank().ifPresent(written::add);
        if (purpose == Purpose.ROM) {
            contents.writeBehind(out);
        }
        return new Listing(out.text(), firstDefinitionLine, firstIncludedLine, written);
    }

    private Listing.Bank writeBank(int bank) {
        boolean withKernel = bank == banks.kernel();
        out.heading("Bank " + bank);
        moveTo(bank, 0);
        if (banks.hiddenBytes(bank) > 0) {
            out.instruction("ds " + banks.hiddenBytes(bank) + ", $FF ; the cartridge's ports hide these");
        }
        if (withKernel) {
            contents.writeKernel(out);
        }
        contents.routines(bank).forEach(source -> out.add("\n" + source));
        writeStart(bank);
        int firstLine = out.addAll(program.bank(bank).lines());

        int tableBytes = withKernel ? tables.bytes() : 0;
        int top = banks.fixedEnd() - gates.bytes(bank) - tableBytes;
        String free = "wg_free_in_bank_" + bank;
        out.heading("The end of bank " + bank);
        out.define(free, origin(bank) + top + " - *");
        moveTo(bank, top);
        if (withKernel) {
            tables.write(out);
            out.add(tableNames.text());
        }
        gates.write(bank, out);
        writeFixedEnd(bank);
        int fontBytes = contents.font().map(font -> font.bytes().size()).orElse(0);
        return new Listing.Bank(
                firstLine, free, withKernel ? tables.bytesWithoutGaps() - fontBytes : 0, gates.bytes(bank));
    }

    private void writeStart(int bank) {
        if (bank == 1) {
            firstIncludedLine = out.addAll(program.included());
        }
        if (bank == banks.kernel()) {
            out.add("\n" + contents.startUp().text());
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
                    .with("start bank", String.valueOf(banks.kernel()))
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
}
