package dev.woodgrain.codegen.basic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.emulator.CartridgeType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the optimiser gains, and what it leaves alone. {@link RandomProgramTest} shows that results stay the same. */
class OptimiserTest {
    private static final String FOR_EVER = "\nloop\n drawscreen\n goto loop\n";
    private static final int FOR_EVER_BYTES = 6;
    private static final int AUDV0 = 0x19;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '~', textBlock = """
            tracks registers   ~ a = 5 : b = 5 : c = a                                          ~ 8
            tracks flags       ~ a = a - 1 ¶ if a = 0 then b = 7                                ~ 8
            folds constants    ~ a = (2 + 3) * 4 - 1                                            ~ 4
            reduces strength   ~ a = b * 8                                                      ~ 7
            threads jumps      ~ if a then goto one ¶ b = 7 ¶one ¶ goto two ¶two ¶ goto loop    ~ 8
            drops dead code    ~ goto loop ¶ a = 1 : b = 2                                      ~ 0
            joins a lone call  ~ gosub one : goto loop ¶one ¶ a = 1 ¶ return                    ~ 4
            merges equal data  ~ a = one[c] : b = two[c] ¶ data one ¶ 1,2,3 ¶end ¶ data two ¶ 1,2,3 ¶end ~ 17
            """)
    void makesSmallCode(String how, String lines, int bytes) {
        Game game = Game.of(" " + lines.replace('¶', '\n') + FOR_EVER);

        assertThat(game.program().sizes().programBytes() - FOR_EVER_BYTES).isLessThanOrEqualTo(bytes);
    }

    @Test
    void aCallBeforeAReturnBecomesAJump() {
        String assembly = Game.of("""
                main
                 gosub first : gosub first : gosub second : drawscreen : gosub second : goto main
                first
                 a = a + 1 : gosub second : return
                second
                 b = b + 1 : return
                """).program().assembly();

        assertThat(assembly.split("jsr .second", -1)).hasSize(3);
    }

    @Test
    void assemblyStaysAsWrittenAndKeepsItsIndexRegisters() {
        String idle = " lda #1\n lda #1\n sta a\n sta a\n ldx #3\n ldy #9\n";

        Game game = Game.of(" asm\n" + idle + "end\n c = b + 1 : d = 4 : e = 10\n asm\n stx f\n sty g\nend" + FOR_EVER)
                .nextDrawscreen();

        assertThat(game.program().assembly()).contains(idle);
        assertThat(List.of(game.variable("f"), game.variable("g"))).containsExactly(3, 9);
    }

    @Test
    void aBranchThatWouldTouchAHotspotOnItsWayIsAJump() {
        Game game = Game.of("""
                 set romsize 8k
                 goto again
                 asm
                 ds [$EF9 - *] & $FFF
                end
                again
                 a = a + 1 : b = b + a : c = c + b
                 if a < 5 then again
                """ + FOR_EVER).nextDrawscreen();

        assertThat(game.program().symbols().get(".again") & 0xFFF).isEqualTo(0xEF9);
        assertThat(game.variable("b")).isEqualTo(15);
    }

    @Test
    void assemblyWithSuchABranchIsMovedClearOfIt() {
        String program = """
                 set romsize 8k
                 asm
                 jmp again
                 ds %d
                again
                 inc a
                 SLEEP 12
                 lda a
                 cmp #5
                 bne again
                end
                """ + FOR_EVER;
        int unpadded = Game.of(program.formatted(0)).program().symbols().get("again");

        Game game = Game.of(program.formatted((0xEF8 - unpadded) & 0xFFF)).nextDrawscreen();

        assertThat(game.variable("a")).isEqualTo(5);
        assertThat(game.program().symbols().get("again") & 0xFFF).isEqualTo(0xF00);
    }

    @Test
    void popStillDropsTheAddressThatItWould() {
        Game game = Game.of("""
                 gosub outer : c = 3 : gosub other : goto loop
                other
                 gosub inner : d = 4 : return
                outer
                 gosub inner : b = 2 : return
                inner
                 a = a + 1 : pop : return
                """ + FOR_EVER).nextDrawscreen();

        assertThat(List.of("a", "b", "c", "d")).map(game::variable).containsExactly(2, 0, 3, 0);
    }

    @Test
    void aValueKeptBelowTheStackOutlivesSharedCode() {
        String products = "abcdef".replaceAll(".", " $0 = ($0 ^ z) * 129\n");

        Game game = Game.of(
                        " z = 3 : temp3 = 0 : temp4 = 0 : temp5 = 0 : temp6 = 0\n drawscreen\n" + products + FOR_EVER)
                .nextDrawscreen()
                .nextDrawscreen();

        assertThat(List.of("a", "b", "c", "d", "e", "f")).map(game::variable).containsOnly(3 * 129 % 256);
    }

    @Test
    void everyAccessToHardwareHappensInItsOrderAndOnItsLine() {
        int compared = 0;
        for (int seed = 1; compared < 12; seed++) {
            String text = RandomProgram.of(seed);
            if (!text.contains("romsize")) {
                List<Touch> plain =
                        touches(Game.of(text, new CompileOptions(false)).program());
                CompiledProgram optimised = Game.of(text).program();
                List<Touch> found = touches(optimised);

                assertThat(found)
                        .map(Touch::what)
                        .as("seed %d", seed)
                        .isEqualTo(plain.stream().map(Touch::what).toList());
                for (int i = 0; i < plain.size(); i++) {
                    int address = found.get(i).from();
                    assertThat(optimised.lines().of(plain.get(i).line()))
                            .as("line %d with seed %d", plain.get(i).line(), seed)
                            .anyMatch(run -> holds(run, address));
                }
                compared += plain.isEmpty() ? 0 : 1;
            }
        }
    }

    @Test
    void sharedBytesKnowWhichLineTheyAreRunningFor() {
        CompiledProgram program = Game.of("""
                 a = a + b : c = c ^ a
                 AUDV0 = c
                 AUDV0 = 1
                 a = a + b : c = c ^ a
                 AUDV0 = c
                 AUDV0 = d
                 a = a + b : c = c ^ a
                 AUDV0 = c
                """ + FOR_EVER).program();

        assertThat(program.lines().shared()).map(LineMap.Run::basicLine).contains(4, 5, 7, 8);
        assertThat(touches(program)).map(Touch::line).containsExactly(2, 3, 5, 6, 8);
    }

    @Test
    void codeThatRunsOftenIsNotMadeToCall() {
        String thrice =
                " a = a + b : c = c ^ a : d = d | c\n AUDV0 = %d\n".repeat(3).formatted(1, 2, 3);

        assertThat(Game.of(thrice + FOR_EVER).program().assembly()).contains("wg_shared");
        assertThat(List.of(
                        "main\n" + thrice + " drawscreen\n goto main",
                        " for i = 1 to 9\n if e then drawscreen\n if f then goto past\n" + thrice + "past\n next"
                                + FOR_EVER))
                .allSatisfy(
                        text -> assertThat(Game.of(text).program().assembly()).doesNotContain("wg_shared"));
    }

    @Test
    void aSubroutineThatIsRunIntoKnowsItsCall() {
        LineMap lines = Game.of(" gosub one\n goto loop\none\n a = 1\n return" + FOR_EVER)
                .program()
                .lines();

        assertThat(lines.foldedCalls()).containsEntry(4, 1);
    }

    private record Touch(String what, int from, int line) {}

    /** What the program's own lines do to the sound and input registers, in its first frames. */
    private static List<Touch> touches(CompiledProgram program) {
        BusTap console = new BusTap(program.rom(), CartridgeType.PLAIN_4K);
        int start = program.symbols().get("game");
        List<Touch> touches = new ArrayList<>();
        for (int frame = 0; frame < 3; frame++) {
            BusTap.Trace trace = console.runFrame(0, false);
            List<Integer> lines = new ArrayList<>();
            int line = 0;
            for (int address : trace.instructions()) {
                int[] sharing = address < start ? new int[0] : linesAt(address, program.lines());
                line = sharing.length == 0 ? line : LineMap.lineRunning(sharing, line);
                lines.add(sharing.length == 0 ? 0 : line);
            }
            for (BusTap.Access access : trace.accesses()) {
                boolean watched = access.write() ? access.address() >= AUDV0 : access.address() >= 0x280;
                if (watched && lines.get(access.instruction()) > 0) {
                    touches.add(new Touch(
                            access.address() + (access.write() ? " = " + access.value() : ""),
                            trace.instructions().get(access.instruction()),
                            lines.get(access.instruction())));
                }
            }
        }
        return touches;
    }

    private static int[] linesAt(int address, LineMap map) {
        return Stream.concat(map.runs().stream(), map.shared().stream())
                .filter(run -> holds(run, address))
                .mapToInt(LineMap.Run::basicLine)
                .toArray();
    }

    private static boolean holds(LineMap.Run run, int address) {
        return Math.floorMod(address - run.address(), 0x1000) < run.size();
    }
}
