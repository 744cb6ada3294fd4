package dev.woodgrain.codegen.basic.syntax.parser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.codegen.basic.syntax.Assignment;
import dev.woodgrain.codegen.basic.syntax.BasicProgram;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.basic.syntax.printer.BasicPrinter;
import dev.woodgrain.codegen.source.SourceFault;
import dev.woodgrain.codegen.source.SourceText;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Reads a program and prints it again, which shows how it was understood. In a table, ¶ starts a new line. */
class BasicParserTest {
    private static ParsedProgram parse(String text) {
        return BasicParser.parse(new SourceText("test.bas", text.replace('¶', '\n')));
    }

    private static String understood(ParsedProgram parsed) {
        return shown(parsed.program().lines());
    }

    private static String shown(List<Line> lines) {
        return BasicPrinter.print(new BasicProgram(lines))
                .text()
                .lines()
                .map(String::strip)
                .collect(Collectors.joining("¶"));
    }

    private static Statement lastStatement(String text) {
        List<Line> lines = parse(text).program().lines();
        return lines.get(lines.size() - 1).statements().get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            a=b+c*2-d                               → a = (b + (c * 2)) - d
            let a = 7 & 3 | 8 + 1                   → a = 7 & (3 | (8 + 1))
            a = -3 + d : b++ : t[i]--               → a = -3 + d¶b = b + 1¶t[i] = t[i] - 1
            a = $f + %101 + 010 + 009               → a = (($F + %101) + 010) + 9
            a = b ** c : a = b // c                 → a = b ** c¶a = b // c
            p = p + 0.1 : p = 2.0 : p = -.3         → p = p + 0.09765625¶p = 2.0¶p = -0.30078125
            a{1}=!b{2}:dec a=a+$10                  → a{1} = !b{2}¶dec a = a + $10
            a = f(1,b) + sread(s)                   → a = f(1, b) + sread(s)
            dim x=score+1 : dim p = a.b             → dim x = score + 1¶dim p = a.b
            const k=>t+1|2&3 : const m = -1         → const k = (>t + 1) | (2 & 3)¶const m = -1
            const font = .21stcentury               → const font = .21stcentury
            autodim init a z : autodim 8.8 p 2      → autodim init a z¶autodim 8.8 p 2
            set kernel DPC+ : set legacy 0.99       → set kernel DPC+¶set legacy 0.99
            set kernel_options collision(a, b) c    → set kernel_options collision(a,b) c
            inline my music/tüne-1.asm              → inline my music/tüne-1.asm
            if a<>1&&!joy0up then 10 else lost      → if a <> 1 && !joy0up then goto 10 else goto lost
            if (a+1)*2>b then return else a=2       → if (a + 1) * 2 > b then return else a = 2
            if !b=7 || c && pfread(1,y) then pop    → if !(b = 7) || (c && pfread(1,y)) then pop
            if a then rem nothing                   → ; nothing¶if a then
            if a then b=1 : rem or else what        → ; or else what¶if a then b = 1
            if a then player0:¶ %1¶ 2¶end           → if a then player0:¶%1¶2¶end
            player1-3color:¶ $0E ; white¶end        → player1-3color:¶$0E¶end
            playfield: o O¶ oOO¶¶ O¶end             → playfield:¶.XX¶X¶end
            sdata s=x¶ 1,2,¶ rem two¶ <t¶end        → sdata s = x¶1, 2, <t¶end
            for i=9 to 0 step -1:next i             → for i = 9 to 0 step -1¶next
            on a gosub 1 b2:goto x bank2            → on a gosub 1 b2¶goto x bank2
            pfhline a[i] 1 b+1 flip:pfscroll upup   → pfhline a[i] 1 (b + 1) flip¶pfscroll upup
            push a c-e : pfscroll 1 4 4             → push a c d e¶pfscroll 1 4 4
            def up=b{2}¶ if joy0up then up = 1      → def up=b{2}¶if joy0up then b{2} = 1
            a = /* one */ 1 ; /* two¶ remain = 2    → ; /* two¶a = 1¶remain = 2
            goto next¶next¶10 data = 1              → goto next¶next¶10¶data = 1
            function f¶ return a + 1¶end            → function f¶return a + 1¶end
            """)
    void aSpellingIsUnderstood(String written, String meant) {
        ParsedProgram parsed = parse(" " + written);

        assertThat(parsed.faults()).isEmpty();
        assertThat(understood(parsed)).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            ` if a == 1 || b != 2 then c = 1`  → if a = 1 || b <> 2 then c = 1
            ` if a =< 1 goto x`                → if a <= 1 then goto x
            ` if (a || b) && c then x bank2`   → if (a || b) && c then goto x bank2
            ` if b{0} = 0 then goto x bank 2`  → if !b{0} then goto x bank2
            ` IF a THEN Return`                → if a then return
            ` on a goto x, y`                  → on a goto x y
            ` goto x if a then b`              → goto x
            ` lives:¶ 1, 2¶¶ a = 1¶  end`      → lives:¶1¶2¶end
            ` playfield:¶ XxX¶end`             → playfield:¶X.X¶end
            `loop: a = 1¶return¶b = 2`         → loop¶a = 1¶return¶b = 2
            `REM hello¶end`                    → ; hello¶
            """)
    void aSpellingThatStockRefusesOrMisreadsIsUnderstoodWithAWarning(String written, String meant) {
        ParsedProgram parsed = parse(written);

        assertThat(understood(parsed)).isEqualTo(meant);
        assertThat(parsed.faults()).isNotEmpty().noneMatch(SourceFault::isError);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            a = b +                           → 1:9  → the line ends
            a = b % 4                         → 1:8  → no remainder
            a = b{0}                          → 1:6  → single bit
            a = $1G                           → 1:6  → not a number
            a = 99999999999                   → 1:6  → too large
            café = 1                          → 1:5  → only in a comment
            drawscren                         → 1:2  → Did you mean 'drawscreen'?
            main                              → 1:2  → very start of the line
            a = 1 else b = 2                  → 1:8  → no 'if'
            if a = 1 b = 2                    → 1:11 → 'then'
            if collision(ball,sun) then x     → 1:20 → a missile
            pfpixel 1 on                      → 1:12 → pfpixel x y on
            player0:¶ %1¶ goto main           → 1:2  → no 'end'
            if a = then player0:¶ %1¶ %1¶end  → 1:9  → a number or a variable
            a = 1 /* open¶ b = 2              → 1:8  → never closed
            macro m¶ {2} = 1¶end¶ callmacro m a → 4:2 → uses {2}
            macro m¶ callmacro m¶end¶ callmacro m → 2:2 → more than 20 deep
            """)
    void anErrorHasItsPlaceCauseAndRemedy(String written, String place, String words) {
        assertThat(parse(" " + written).faults()).singleElement().satisfies(fault -> {
            assertThat(fault.isError()).isTrue();
            assertThat(fault.span()).hasToString("test.bas:" + place);
            assertThat(fault.cause() + " " + fault.remedy()).contains(words);
        });
    }

    @Test
    void readingGoesOnAfterAnErrorAndKeepsTheLabel() {
        ParsedProgram parsed = parse("top a =¶ b = 1¶ goto");

        assertThat(parsed.faults()).extracting(fault -> fault.span().line()).containsExactly(1, 3);
        assertThat(understood(parsed)).isEqualTo("top¶b = 1¶");
    }

    @Test
    void anElseBelongsToEveryIfBeforeIt() {
        Flow.If outer = (Flow.If) lastStatement(" if a then b = 1 : if c then d = 1 else e = 1");

        assertThat(outer.otherwise())
                .hasSize(1)
                .isEqualTo(((Flow.If) outer.then().get(1)).otherwise());
    }

    @Test
    void aMacroCallHoldsTheBodyWithItsArguments() {
        Flow.CallMacro call = (Flow.CallMacro)
                lastStatement(" macro m¶ {1}{2} = b{1} : c = {2}¶ asm¶ lda {2}¶end¶end¶ callmacro m a 5");

        assertThat(shown(call.expansion())).isEqualTo("a{2} = b{1}¶c = 5¶asm¶lda #5¶end");
    }

    @Test
    void aScoreWithLeadingZerosIsDecimal() {
        Assignment.Assign assign = (Assignment.Assign) lastStatement(" score = 000100");

        assertThat(((Expression.Literal) assign.value()).scoreValue()).isEqualTo(100);
    }

    static Stream<String> tooMuch() {
        String doubling = IntStream.range(0, 18)
                .mapToObj(n -> " macro m%d¶ callmacro m%d¶ callmacro m%<d¶end¶".formatted(n, n + 1))
                .collect(Collectors.joining());
        String phrases = IntStream.range(0, 18)
                .mapToObj(n -> " def d%d=d%d + d%<d¶".formatted(n, n + 1))
                .collect(Collectors.joining());
        return Stream.of(
                " a = " + "(".repeat(2000),
                " a = " + "-".repeat(2000) + "1",
                " a = 1" + " & 1".repeat(2000),
                " const k = " + "[".repeat(2000),
                " if " + "!".repeat(2000) + "a then b",
                " " + "if a then ".repeat(500) + "b",
                " a = 1 :".repeat(100_000),
                ";".repeat(4_000_001),
                doubling + " callmacro m0",
                phrases + " a = d0");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("tooMuch")
    void whatIsPastALimitIsRefused(String text) {
        assertThat(parse(text).faults())
                .singleElement()
                .extracting(SourceFault::cause)
                .asString()
                .contains("more than");
    }
}
