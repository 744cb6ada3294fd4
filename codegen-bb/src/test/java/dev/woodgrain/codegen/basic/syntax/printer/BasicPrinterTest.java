package dev.woodgrain.codegen.basic.syntax.printer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.codegen.basic.syntax.BasicProgram;
import dev.woodgrain.codegen.basic.syntax.Command;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.basic.syntax.Table;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Prints trees that were built rather than read. */
class BasicPrinterTest {
    @Test
    void equalStatementsAreEachFoundOnTheirOwnLine() {
        Statement first = new Command.DrawScreen(SourceSpan.GENERATED);
        Statement second = new Command.DrawScreen(SourceSpan.GENERATED);
        List<Expression> values = Collections.nCopies(17, Expression.Literal.hexadecimal(10));
        Line table = Line.of(new Table.Data(Expression.Name.of("_T"), values, SourceSpan.GENERATED));

        PrintedProgram printed = BasicPrinter.print(
                new BasicProgram(List.of(Line.ofLabel("_Top"), Line.of(first), table, Line.of(second))));

        assertThat(printed.text())
                .isEqualTo(
                        "_Top\n  drawscreen\n  data _T\n  " + "$0A, ".repeat(15) + "$0A\n  $0A\nend\n  drawscreen\n");
        assertThat(printed.lineOf(first)).hasValue(2);
        assertThat(printed.lineOf(second)).hasValue(7);
        assertThat(printed.lineAt(5)).containsSame(table);
    }

    @Test
    void whateverACommentHoldsStaysAShortAsciiComment() {
        Line comment = Line.ofComment("Zoë’s\r\nend\u2028 goto x */ 🙂 " + "long ".repeat(60) + "x".repeat(300));

        String text = BasicPrinter.print(new BasicProgram(List.of(comment))).text();

        assertThat(text).startsWith("  ; Zoë's\n  ; end? goto x */ 🙂 long");
        assertThat(text.lines()).allMatch(line -> line.matches("  ; \\P{C}{1,116}"));
    }
}
