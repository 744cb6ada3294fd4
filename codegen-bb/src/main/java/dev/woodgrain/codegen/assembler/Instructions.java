package dev.woodgrain.codegen.assembler;

import static dev.woodgrain.codegen.assembler.Symbols.UNKNOWN;

import dev.woodgrain.codegen.assembler.cpu.AddressingMode;
import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.assembler.cpu.Opcode;
import dev.woodgrain.codegen.assembler.syntax.AssemblyError;
import dev.woodgrain.codegen.assembler.syntax.Operand;
import dev.woodgrain.codegen.assembler.syntax.SourceLine;
import dev.woodgrain.codegen.source.SourceFault;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the opcode for a 6502 instruction and writes it with its operand. */
final class Instructions {
    private final Evaluator evaluator;
    private final Output output;
    private final Report report;

    Instructions(Evaluator evaluator, Output output, Report report) {
        this.evaluator = evaluator;
        this.output = output;
        this.report = report;
    }

    void assemble(Mnemonic mnemonic, SourceLine line, SourceLine owner) {
        Operand operand = line.operand();
        long value = operand.terms().isEmpty()
                ? 0
                : evaluator.valueOf(operand.terms().get(0));
        if (operand.terms().size() > 1) {
            operand.terms().forEach(evaluator::valueOf);
            report.add(SourceFault.warning(
                    owner.span(),
                    "As in DASM, what follows the comma is ignored.",
                    "For an index, write ',x' or ',y' with no space."));
        }
        Opcode opcode = opcodeFor(mnemonic, line, value);
        boolean branch = opcode.mode() == AddressingMode.RELATIVE;
        long encoded = value == UNKNOWN ? 0 : branch ? value - (output.address() + 2) : value;
        output.write(opcode.code() | (encoded << 8), opcode.size(), owner);
        if (branch && encoded != (byte) encoded) {
            throw new AssemblyError(
                    "This branch goes " + Math.abs(encoded) + " bytes, but can reach only 127 on and 128 back.",
                    "Branch on the opposite condition over a 'jmp'.");
        }
        if (opcode.size() == 2) {
            Data.checkByte(encoded);
        }
    }

    private static Opcode opcodeFor(Mnemonic mnemonic, SourceLine line, long value) {
        AddressingMode mode = withIndexOf(line.suffix(), line.operand().mode());
        Optional<Opcode> full = Opcode.of(mnemonic, mode);
        Optional<Opcode> brief = switch (mode) {
            case ABSOLUTE ->
                Opcode.of(mnemonic, AddressingMode.ZERO_PAGE).or(() -> Opcode.of(mnemonic, AddressingMode.RELATIVE));
            case ABSOLUTE_X -> Opcode.of(mnemonic, AddressingMode.ZERO_PAGE_X);
            case ABSOLUTE_Y -> Opcode.of(mnemonic, AddressingMode.ZERO_PAGE_Y);
            default -> full;
        };
        Optional<Opcode> chosen = switch (line.suffix()) {
            case "w", "a", "e", "wx", "ax", "wy", "ay" -> full;
            case "b", "z", "d", "bx", "zx", "by", "zy", "r" -> brief;
            case "", "i", "in", "ind", "ix", "iy", "0", "0x", "0y" ->
                full.isEmpty() || (brief.isPresent() && Data.fitsByte(value)) ? brief : full;
            default ->
                throw new AssemblyError(
                        AssemblyError.quoted("." + line.suffix()) + " is not a suffix for an instruction.",
                        "Use .w for a two-byte address or .z for one in the zero page.");
        };
        return chosen.orElseThrow(() -> noSuchMode(mnemonic));
    }

    /** A suffix such as {@code .wx} stands in for the index. */
    private static AddressingMode withIndexOf(String suffix, AddressingMode written) {
        return switch (suffix) {
            case "wx", "ax", "bx", "zx", "0x" -> AddressingMode.ABSOLUTE_X;
            case "wy", "ay", "by", "zy", "0y" -> AddressingMode.ABSOLUTE_Y;
            case "ix" -> AddressingMode.INDIRECT_X;
            case "iy" -> AddressingMode.INDIRECT_Y;
            case "in", "ind" -> AddressingMode.INDIRECT;
            default -> written;
        };
    }

    private static AssemblyError noSuchMode(Mnemonic mnemonic) {
        String forms = Stream.of(AddressingMode.values())
                .filter(mode -> Opcode.of(mnemonic, mode).isPresent())
                .map(mode -> (mnemonic.text() + " " + mode.format(sampleOperand(mode))).strip())
                .collect(Collectors.joining("; "));
        return new AssemblyError(
                "The 6502 has no '" + mnemonic.text() + "' with this kind of operand.", "Use one of: " + forms + ".");
    }

    private static String sampleOperand(AddressingMode mode) {
        return mode == AddressingMode.RELATIVE
                ? "label"
                : List.of("", "$80", "$F000").get(mode.size() - 1);
    }
}
