package dev.woodgrain.codegen.basic.code;

import dev.woodgrain.codegen.basic.code.Op.Instruction;
import dev.woodgrain.codegen.basic.kernel.Routine;

/** The 6502's registers and flags as bits of a set, and which of them each instruction reads and writes. */
public final class Registers {
    public static final int A = 1;
    public static final int X = 2;
    public static final int Y = 4;
    public static final int NZ = 8;
    public static final int C = 16;
    public static final int V = 32;
    public static final int ALL = A | X | Y | NZ | C | V;

    private Registers() {}

    public static int readBy(Instruction instruction) {
        int shifted = instruction.operand().kind() == Operand.Kind.NONE ? A : 0;
        int index = switch (instruction.index()) {
            case NONE -> 0;
            case X, X_INDIRECT -> X;
            case Y -> Y;
        };
        return index
                | switch (instruction.mnemonic()) {
                    case STA, AND, ORA, EOR, CMP, TAX, TAY, PHA, ASR -> A;
                    case STX, CPX, INX, DEX, TXA, TXS -> X;
                    case STY, CPY, INY, DEY, TYA -> Y;
                    case ADC, SBC -> A | C;
                    case SBX -> A | X;
                    case ASL, LSR -> shifted;
                    case ROL, ROR -> shifted | C;
                    // The compiler tests only the two top bits with BIT, never the Z that A decides.
                    default -> 0;
                };
    }

    public static int writtenBy(Instruction instruction) {
        int shifted = instruction.operand().kind() == Operand.Kind.NONE ? A : 0;
        return switch (instruction.mnemonic()) {
            case LDA, AND, ORA, EOR, TXA, TYA, PLA -> A | NZ;
            case LDX, INX, DEX, TAX, TSX -> X | NZ;
            case LDY, INY, DEY, TAY -> Y | NZ;
            case LAX -> A | X | NZ;
            case ADC, SBC -> A | NZ | C | V;
            case ASR -> A | NZ | C;
            case SBX -> X | NZ | C;
            case ASL, LSR, ROL, ROR -> shifted | NZ | C;
            case CMP, CPX, CPY -> NZ | C;
            case INC, DEC -> NZ;
            case BIT -> NZ | V;
            case CLC, SEC -> C;
            default -> 0;
        };
    }

    public static boolean writesMemory(Instruction instruction) {
        return switch (instruction.mnemonic()) {
            case STA, STX, STY, INC, DEC -> true;
            case ASL, LSR, ROL, ROR -> instruction.operand().kind() != Operand.Kind.NONE;
            default -> false;
        };
    }

    /** The registers in which a routine of the kernel's library takes its arguments. */
    public static int passedTo(Routine routine) {
        return switch (routine) {
            case DRAWSCREEN, RANDOM, REBOOT, SCROLL_LEFT, SCROLL_RIGHT -> 0;
            case SCROLL_UP, SCROLL_DOWN, SCROLL_UP_TWICE, SCROLL_DOWN_TWICE -> 0;
            case CLEAR_PLAYFIELD -> A;
            case MULTIPLY, MULTIPLY_WIDE, DIVIDE, DIVIDE_WITH_REMAINDER -> A | Y;
            case PIXEL_ON, PIXEL_OFF, PIXEL_FLIP, PIXEL_READ -> A | Y;
            default -> A | X | Y;
        };
    }
}
