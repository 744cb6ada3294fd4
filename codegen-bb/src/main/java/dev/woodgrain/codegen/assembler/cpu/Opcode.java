package dev.woodgrain.codegen.assembler.cpu;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One of the 256 first bytes of a 6502 instruction.
 *
 * @param cycles the least that it takes; a taken branch adds one, and another if it lands on a different page
 * @param slowerAcrossPage whether it takes a cycle more when indexing crosses a page
 */
public record Opcode(int code, Mnemonic mnemonic, AddressingMode mode, int cycles, boolean slowerAcrossPage) {
    /** Mnemonic, mode and cycles, in the order of the codes. A plus marks the cycle for crossing a page. */
    private static final String TABLE = """
            BRK 7,      ORA (x) 6,  JAM 2,      SLO (x) 8,  NOP z 3,    ORA z 3,    ASL z 5,    SLO z 5,
            PHP 3,      ORA # 2,    ASL 2,      ANC # 2,    NOP a 4,    ORA a 4,    ASL a 6,    SLO a 6,
            BPL r 2,    ORA (y) 5+, JAM 2,      SLO (y) 8,  NOP zx 4,   ORA zx 4,   ASL zx 6,   SLO zx 6,
            CLC 2,      ORA ay 4+,  NOP 2,      SLO ay 7,   NOP ax 4+,  ORA ax 4+,  ASL ax 7,   SLO ax 7,
            JSR a 6,    AND (x) 6,  JAM 2,      RLA (x) 8,  BIT z 3,    AND z 3,    ROL z 5,    RLA z 5,
            PLP 4,      AND # 2,    ROL 2,      ANC # 2,    BIT a 4,    AND a 4,    ROL a 6,    RLA a 6,
            BMI r 2,    AND (y) 5+, JAM 2,      RLA (y) 8,  NOP zx 4,   AND zx 4,   ROL zx 6,   RLA zx 6,
            SEC 2,      AND ay 4+,  NOP 2,      RLA ay 7,   NOP ax 4+,  AND ax 4+,  ROL ax 7,   RLA ax 7,
            RTI 6,      EOR (x) 6,  JAM 2,      SRE (x) 8,  NOP z 3,    EOR z 3,    LSR z 5,    SRE z 5,
            PHA 3,      EOR # 2,    LSR 2,      ASR # 2,    JMP a 3,    EOR a 4,    LSR a 6,    SRE a 6,
            BVC r 2,    EOR (y) 5+, JAM 2,      SRE (y) 8,  NOP zx 4,   EOR zx 4,   LSR zx 6,   SRE zx 6,
            CLI 2,      EOR ay 4+,  NOP 2,      SRE ay 7,   NOP ax 4+,  EOR ax 4+,  LSR ax 7,   SRE ax 7,
            RTS 6,      ADC (x) 6,  JAM 2,      RRA (x) 8,  NOP z 3,    ADC z 3,    ROR z 5,    RRA z 5,
            PLA 4,      ADC # 2,    ROR 2,      ARR # 2,    JMP (a) 5,  ADC a 4,    ROR a 6,    RRA a 6,
            BVS r 2,    ADC (y) 5+, JAM 2,      RRA (y) 8,  NOP zx 4,   ADC zx 4,   ROR zx 6,   RRA zx 6,
            SEI 2,      ADC ay 4+,  NOP 2,      RRA ay 7,   NOP ax 4+,  ADC ax 4+,  ROR ax 7,   RRA ax 7,
            NOP # 2,    STA (x) 6,  NOP # 2,    SAX (x) 6,  STY z 3,    STA z 3,    STX z 3,    SAX z 3,
            DEY 2,      NOP # 2,    TXA 2,      ANE # 2,    STY a 4,    STA a 4,    STX a 4,    SAX a 4,
            BCC r 2,    STA (y) 6,  JAM 2,      SHA (y) 6,  STY zx 4,   STA zx 4,   STX zy 4,   SAX zy 4,
            TYA 2,      STA ay 5,   TXS 2,      SHS ay 5,   SHY ax 5,   STA ax 5,   SHX ay 5,   SHA ay 5,
            LDY # 2,    LDA (x) 6,  LDX # 2,    LAX (x) 6,  LDY z 3,    LDA z 3,    LDX z 3,    LAX z 3,
            TAY 2,      LDA # 2,    TAX 2,      LXA # 2,    LDY a 4,    LDA a 4,    LDX a 4,    LAX a 4,
            BCS r 2,    LDA (y) 5+, JAM 2,      LAX (y) 5+, LDY zx 4,   LDA zx 4,   LDX zy 4,   LAX zy 4,
            CLV 2,      LDA ay 4+,  TSX 2,      LAS ay 4+,  LDY ax 4+,  LDA ax 4+,  LDX ay 4+,  LAX ay 4+,
            CPY # 2,    CMP (x) 6,  NOP # 2,    DCP (x) 8,  CPY z 3,    CMP z 3,    DEC z 5,    DCP z 5,
            INY 2,      CMP # 2,    DEX 2,      SBX # 2,    CPY a 4,    CMP a 4,    DEC a 6,    DCP a 6,
            BNE r 2,    CMP (y) 5+, JAM 2,      DCP (y) 8,  NOP zx 4,   CMP zx 4,   DEC zx 6,   DCP zx 6,
            CLD 2,      CMP ay 4+,  NOP 2,      DCP ay 7,   NOP ax 4+,  CMP ax 4+,  DEC ax 7,   DCP ax 7,
            CPX # 2,    SBC (x) 6,  NOP # 2,    ISB (x) 8,  CPX z 3,    SBC z 3,    INC z 5,    ISB z 5,
            INX 2,      SBC # 2,    NOP 2,      SBC # 2,    CPX a 4,    SBC a 4,    INC a 6,    ISB a 6,
            BEQ r 2,    SBC (y) 5+, JAM 2,      ISB (y) 8,  NOP zx 4,   SBC zx 4,   INC zx 6,   ISB zx 6,
            SED 2,      SBC ay 4+,  NOP 2,      ISB ay 7,   NOP ax 4+,  SBC ax 4+,  INC ax 7,   ISB ax 7,
            """;

    private static final int DOCUMENTED_NOP = 0xEA;
    private static final List<Opcode> BY_CODE = readTable();
    private static final Map<Mnemonic, Map<AddressingMode, Opcode>> BY_MNEMONIC = indexByMnemonic();

    public static Opcode of(int code) {
        return BY_CODE.get(code);
    }

    /** The opcode for a mnemonic in a mode, if the 6502 has one. Of several, it is the one that DASM picks. */
    public static Optional<Opcode> of(Mnemonic mnemonic, AddressingMode mode) {
        return Optional.ofNullable(BY_MNEMONIC.getOrDefault(mnemonic, Map.of()).get(mode));
    }

    public int size() {
        return mode.size();
    }

    private static List<Opcode> readTable() {
        List<Opcode> opcodes = new ArrayList<>();
        for (String entry : TABLE.strip().split(",\\s*", 0)) {
            String[] words = entry.split(" ", 0);
            AddressingMode mode = words.length == 2 ? AddressingMode.IMPLIED : modeNamed(words[1]);
            int cycles = words[words.length - 1].charAt(0) - '0';
            opcodes.add(new Opcode(opcodes.size(), Mnemonic.valueOf(words[0]), mode, cycles, entry.endsWith("+")));
        }
        return List.copyOf(opcodes);
    }

    private static AddressingMode modeNamed(String abbreviation) {
        return switch (abbreviation) {
            case "#" -> AddressingMode.IMMEDIATE;
            case "z" -> AddressingMode.ZERO_PAGE;
            case "zx" -> AddressingMode.ZERO_PAGE_X;
            case "zy" -> AddressingMode.ZERO_PAGE_Y;
            case "a" -> AddressingMode.ABSOLUTE;
            case "ax" -> AddressingMode.ABSOLUTE_X;
            case "ay" -> AddressingMode.ABSOLUTE_Y;
            case "(x)" -> AddressingMode.INDIRECT_X;
            case "(y)" -> AddressingMode.INDIRECT_Y;
            case "(a)" -> AddressingMode.INDIRECT;
            case "r" -> AddressingMode.RELATIVE;
            default -> throw new IllegalArgumentException(abbreviation);
        };
    }

    private static Map<Mnemonic, Map<AddressingMode, Opcode>> indexByMnemonic() {
        Map<Mnemonic, Map<AddressingMode, Opcode>> index = new EnumMap<>(Mnemonic.class);
        for (Opcode opcode : BY_CODE) {
            Map<AddressingMode, Opcode> modes =
                    index.computeIfAbsent(opcode.mnemonic, mnemonic -> new EnumMap<>(AddressingMode.class));
            if (opcode.code == DOCUMENTED_NOP || !modes.containsKey(opcode.mode)) {
                modes.put(opcode.mode, opcode);
            }
        }
        return index;
    }
}
