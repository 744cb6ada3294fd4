package dev.woodgrain.emulator;

import dev.woodgrain.emulator.TestRom.Write;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;

/** Seeded programs that do what no game would think of. */
final class RandomPrograms {
    private static final List<Write> REGISTERS = List.copyOf(EnumSet.range(Write.NUSIZ0, Write.CXCLR));
    private static final int WRITES_PER_FRAME = 400;
    private static final int THUMB_STEPS = 600;

    private static final int DF0DATA = 0x1008;
    private static final int DF0LOW = 0x1050;
    private static final int CALLFUNCTION = 0x105A;

    private RandomPrograms() {}

    /** Writes TIA registers at random moments, with values that change from frame to frame, and notes collisions. */
    static byte[] tiaWrites(long seed) {
        Random random = new Random(seed);
        TestRom rom = new TestRom().vsync().lines(24).bytes(0xE6, 0x80); // inc $80
        for (int i = 0; i < WRITES_PER_FRAME; i++) {
            Write register = REGISTERS.get(random.nextInt(REGISTERS.size()));
            rom.bytes(0xA5, 0x80, 0x69, random.nextInt(256)).strobe(register); // lda $80, adc #
            switch (random.nextInt(12)) {
                case 0, 1 -> rom.strobe(Write.WSYNC);
                case 2 -> rom.strobe(Write.WSYNC).strobe(Write.HMOVE);
                case 3 -> rom.copy(random.nextInt(8), 0x81 + random.nextInt(127));
                case 4 -> rom.strobe(Write.CXCLR);
                default -> rom.sleep(2 + random.nextInt(3));
            }
        }
        return rom.image();
    }

    /** Each frame, runs random Thumb instructions on registers and flags kept in display RAM, and shows them in RAM. */
    static byte[] thumbCode(long seed) {
        Random random = new Random(seed);
        List<Integer> code = new ArrayList<>();
        // r7 = display RAM, at $40000C00; r6 gathers every result; r0-r5 are worked on.
        code.addAll(List.of(0xB500, 0x2701, 0x053F, 0x3703, 0x02BF, 0x46B8, 0xCF7F, 0x4647, 0x4280));
        for (int i = 0; i < THUMB_STEPS; i++) {
            int target = random.nextInt(6);
            code.addAll(thumbStep(random, target, random.nextInt(7)));
            // A branch over "add r6, #n" lets the flags show; then r6 takes in the result, and refills a register.
            code.addAll(List.of(0xD000 | random.nextInt(14) << 8, 0x3600 | random.nextInt(256)));
            code.addAll(List.of(0x4406 | target << 3, 0x4430 | random.nextInt(6)));
        }
        code.addAll(List.of(0xC77F, 0xBC01, 0x4700)); // stmia r7!, {r0-r6}; pop {r0}; bx r0

        TestRom rom = new TestRom().put(CALLFUNCTION, 255).put(DF0LOW, 0);
        for (int address = 0x80; address <= 0xFF; address++) {
            rom.copy(DF0DATA, address);
        }
        return rom.frameOf(250)
                .dpcPlusImage(code.stream().mapToInt(Integer::intValue).toArray());
    }

    private static List<Integer> thumbStep(Random random, int target, int source) {
        int pair = source << 3 | target;
        int inDisplay = 7 << 3 | target;
        return switch (random.nextInt(12)) {
            case 0 -> List.of(random.nextInt(3) << 11 | random.nextInt(32) << 6 | pair); // Shifts by a constant.
            case 1 -> List.of(0x1800 | random.nextInt(32) << 6 | pair); // ADD and SUB of three operands.
            case 2 -> List.of(0x2000 | random.nextInt(4) << 11 | target << 8 | random.nextInt(256));
            case 3 -> List.of(0x6000 | random.nextInt(6) << 11 | random.nextInt(32) << 6 | inDisplay); // Loads, stores.
            case 4 -> List.of(0x2500 | 4 * random.nextInt(32), 0x5000 | random.nextInt(8) << 9 | 5 << 6 | inDisplay);
            case 5 -> List.of(0xB40F, 0x9001 | source << 8, 0xB001, 0x9802 | target << 8, 0xBC38); // The stack.
            case 6 -> List.of(0x4681 | source << 3, 0x4548 | target, 0x4800 | target << 8 | random.nextInt(4));
            case 7 -> List.of(0xF000, 0xF801, 0xE001, 0x43C0 | pair, 0x4770); // A call of "mvn; bx lr".
            case 8 ->
                List.of(
                        0x2500 | random.nextInt(40),
                        0x4028 | List.of(2, 3, 4, 7).get(source % 4) << 6 | target);
            default -> List.of(0x4000 | random.nextInt(16) << 6 | pair);
        };
    }
}
