package dev.woodgrain.codegen.assembler.cpu;

import java.util.Locale;

/** The operations of the 6502 under the names that DASM gives them, the undocumented ones last. */
public enum Mnemonic {
    ADC,
    AND,
    ASL,
    BCC,
    BCS,
    BEQ,
    BIT,
    BMI,
    BNE,
    BPL,
    BRK,
    BVC,
    BVS,
    CLC,
    CLD,
    CLI,
    CLV,
    CMP,
    CPX,
    CPY,
    DEC,
    DEX,
    DEY,
    EOR,
    INC,
    INX,
    INY,
    JMP,
    JSR,
    LDA,
    LDX,
    LDY,
    LSR,
    NOP,
    ORA,
    PHA,
    PHP,
    PLA,
    PLP,
    ROL,
    ROR,
    RTI,
    RTS,
    SBC,
    SEC,
    SED,
    SEI,
    STA,
    STX,
    STY,
    TAX,
    TAY,
    TSX,
    TXA,
    TXS,
    TYA,
    ANC,
    ANE,
    ARR,
    ASR,
    DCP,
    ISB,
    LAS,
    LAX,
    LXA,
    RLA,
    RRA,
    SAX,
    SBX,
    SHA,
    SHS,
    SHX,
    SHY,
    SLO,
    SRE,
    /** Halts the processor. */
    JAM;

    public boolean isDocumented() {
        return compareTo(TYA) <= 0;
    }

    /** As it is written in assembly. */
    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }
}
