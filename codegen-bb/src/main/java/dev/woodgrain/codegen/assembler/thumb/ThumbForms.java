package dev.woodgrain.codegen.assembler.thumb;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The Thumb instructions of the ARM7, in ARM's unified syntax. */
final class ThumbForms {
    private static final String TABLE = """
            0000 lsls L0, L3, #U6:5       0800 lsrs L0, L3, #U6:5       1000 asrs L0, L3, #U6:5
            1800 adds L0, L3, L6          1C00 adds L0, L3, #U6:3       3000 adds L8, #U0:8
            1A00 subs L0, L3, L6          1E00 subs L0, L3, #U6:3       3800 subs L8, #U0:8
            0000 movs L0, L3              2000 movs L8, #U0:8           2800 cmp L8, #U0:8
            4000 ands L0, L3              4040 eors L0, L3              4080 lsls L0, L3
            40C0 lsrs L0, L3              4100 asrs L0, L3              4140 adcs L0, L3
            4180 sbcs L0, L3              41C0 rors L0, L3              4200 tst L0, L3
            4240 negs L0, L3              4280 cmp L0, L3               42C0 cmn L0, L3
            4300 orrs L0, L3              4340 muls L0, L3              4380 bics L0, L3
            43C0 mvns L0, L3              4400 add D, S                 4500 cmp D, S
            4600 mov D, S                 4700 bx S                     4800 ldr L8, P
            5000 str L0, [L3, L6]         5200 strh L0, [L3, L6]        5400 strb L0, [L3, L6]
            5800 ldr L0, [L3, L6]         5A00 ldrh L0, [L3, L6]        5C00 ldrb L0, [L3, L6]
            5600 ldrsb L0, [L3, L6]       5E00 ldrsh L0, [L3, L6]       A000 adr L8, P
            6000 str L0, [L3, #U6:5*4]    8000 strh L0, [L3, #U6:5*2]   7000 strb L0, [L3, #U6:5]
            6800 ldr L0, [L3, #U6:5*4]    8800 ldrh L0, [L3, #U6:5*2]   7800 ldrb L0, [L3, #U6:5]
            9000 str L8, [sp, #U0:8*4]    9800 ldr L8, [sp, #U0:8*4]    A800 add L8, sp, #U0:8*4
            B000 add sp, #U0:7*4          B080 sub sp, #U0:7*4          B400 push {R}
            BC00 pop {R}                  C000 stmia L8!, {R}           C800 ldmia L8!, {R}
            D000 beq B8                   D100 bne B8                   D200 bhs B8
            D300 blo B8                   D200 bcs B8                   D300 bcc B8
            D400 bmi B8                   D500 bpl B8                   D600 bvs B8
            D700 bvc B8                   D800 bhi B8                   D900 bls B8
            DA00 bge B8                   DB00 blt B8                   DC00 bgt B8
            DD00 ble B8                   E000 b B11                    F800F000 bl C
            """;

    private static final Map<String, List<ThumbForm>> BY_MNEMONIC = readTable();

    private ThumbForms() {}

    static List<ThumbForm> of(String mnemonic) {
        return BY_MNEMONIC.getOrDefault(mnemonic, List.of());
    }

    private static Map<String, List<ThumbForm>> readTable() {
        Map<String, List<ThumbForm>> forms = new HashMap<>();
        for (String entry : TABLE.split(" {2,}|\n", 0)) {
            String[] parts = entry.split(" ", 3);
            forms.computeIfAbsent(parts[1], mnemonic -> new ArrayList<>())
                    .add(new ThumbForm(parts[2], Integer.parseUnsignedInt(parts[0], 16)));
        }
        return forms;
    }
}
