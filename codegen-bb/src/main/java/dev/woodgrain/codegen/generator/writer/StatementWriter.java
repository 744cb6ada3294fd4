package dev.woodgrain.codegen.generator.writer;

import static dev.woodgrain.codegen.source.SourceSpan.GENERATED;

import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.codegen.basic.syntax.Assignment;
import dev.woodgrain.codegen.basic.syntax.Command;
import dev.woodgrain.codegen.basic.syntax.Condition;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.basic.syntax.Label;
import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.basic.syntax.Operator;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.basic.syntax.Table;
import dev.woodgrain.codegen.basic.syntax.parser.BasicParser;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Verbatim;
import dev.woodgrain.codegen.source.SourceText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/** Turns the legal steps of one bank into statements. */
final class StatementWriter {
    private static final Expression.Name SCORE = Expression.Name.of("score");

    private final Vocabulary words;
    private final Map<Mark, Integer> banksOfMarks;
    private final int bank;
    private final boolean dpcPlus;

    StatementWriter(Vocabulary words, Map<Mark, Integer> banksOfMarks, int bank, boolean dpcPlus) {
        this.dpcPlus = dpcPlus;
        this.words = words;
        this.banksOfMarks = banksOfMarks;
        this.bank = bank;
    }

    /** A line of its own, where the data stack has commands that cannot follow {@code then}. */
    Statement line(Step step, Flow.Caller caller) {
        if (step instanceof Step.Assign assign
                && assign.target() instanceof Cell target
                && assign.value() instanceof Cell source) {
            if (target == Hardware.STACK_PUSH) {
                return new Command.Push(List.of(Expression.Name.of(words.of(source))), GENERATED);
            }
            if (source == Hardware.STACK_TOP && target.owner() != Cell.Owner.KERNEL) {
                return new Command.Pull(List.of(Expression.Name.of(words.of(target))), GENERATED);
            }
        }
        return statement(step, caller);
    }

    /** The caller's bank matters only to a return. */
    Statement statement(Step step, Flow.Caller caller) {
        if (step instanceof Step.Assign assign) {
            return new Assignment.Assign(expression(assign.target()), expression(assign.value()), GENERATED);
        }
        if (step instanceof Step.SetFlag set) {
            Expression bit = Expression.Literal.decimal(set.truth().equals(Truths.TRUE) ? 1 : 0);
            return new Assignment.AssignBit(
                    expression(set.flag()), bitOf(set.flag()), new Condition.NotZero(bit, GENERATED), GENERATED);
        }
        if (step instanceof Step.If test) {
            return new Flow.If(
                    condition(test.condition()),
                    test.then().stream()
                            .map(action -> statement(action, caller))
                            .toList(),
                    test.otherwise().stream()
                            .map(action -> statement(action, caller))
                            .toList(),
                    GENERATED);
        }
        if (step instanceof Step.Jump jump) {
            return new Flow.Goto(Label.of(words.of(jump.target())), bankOf(jump.target()), GENERATED);
        }
        if (step instanceof Step.Call call) {
            return new Flow.Gosub(Label.of(words.of(call.entry())), bankOf(call.entry()), GENERATED);
        }
        return step instanceof KernelStep command ? command(command) : new Flow.Return(caller, GENERATED);
    }

    List<Line> lines(Verbatim raw) {
        Map<String, String> names = new HashMap<>();
        raw.labels().stream()
                .filter(label -> label.startsWith("_"))
                .forEach(label -> names.put(label, words.of(new Mark(label))));
        raw.tables().forEach((word, table) -> names.put(word, words.of(table, bank)));
        raw.cells().forEach((word, cell) -> {
            names.put(word, words.of(cell));
            if (cell.type() == Cell.Type.FLAG) {
                names.put(word + "Mask", Numerals.hex(1 << bitNumber(cell)));
                names.put(word + "Bit", Integer.toString(bitNumber(cell)));
            }
        });
        List<String> text = Verbatim.renamed(raw.lines(), names);
        return raw.language() == Verbatim.Language.ASSEMBLY
                ? List.of(Line.of(new Inclusion.Asm(text, GENERATED)))
                : BasicParser.parse(new SourceText("", String.join("\n", text)))
                        .program()
                        .lines();
    }

    Statement data(Value.Table table) {
        List<Expression> bytes = table.bytes().stream()
                .<Expression>map(Expression.Literal::decimal)
                .toList();
        return new Table.Data(Expression.Name.of(words.of(table, bank)), bytes, GENERATED);
    }

    private Statement command(KernelStep step) {
        if (step instanceof KernelStep.DrawScreen) {
            return new Command.DrawScreen(GENERATED);
        }
        if (step instanceof KernelStep.ShowPlayer show) {
            return new Graphics.Player(show.player(), show.player(), inKernelsOrder(rowsOf(show.picture())), GENERATED);
        }
        if (step instanceof KernelStep.ShowPlayerColours show) {
            return new Graphics.PlayerColours(
                    show.player(), show.player(), inKernelsOrder(hexadecimal(show.colours())), GENERATED);
        }
        if (step instanceof KernelStep.ShowRows show) {
            return new Graphics.Rows(show.kind(), hexadecimal(show.bytes()), GENERATED);
        }
        if (step instanceof KernelStep.Scroll scroll) {
            return new Command.Scroll(scroll.direction(), GENERATED);
        }
        if (step instanceof KernelStep.ScrollBuffers scroll) {
            return new Command.ScrollBy(
                    expression(scroll.rows()),
                    Expression.Literal.decimal(scroll.first()),
                    Expression.Literal.decimal(scroll.last()),
                    GENERATED);
        }
        if (step instanceof KernelStep.ShowPlayfield show) {
            return new Graphics.Playfield(show.picture().rows(), GENERATED);
        }
        if (step instanceof KernelStep.ClearPlayfield) {
            return new Command.Clear(null, GENERATED);
        }
        if (step instanceof KernelStep.Draw draw) {
            return drawing(draw);
        }
        if (step instanceof KernelStep.SetScore set) {
            return new Assignment.Assign(SCORE, Expression.Literal.decimal(set.points()), GENERATED);
        }
        if (step instanceof KernelStep.AddToScore add) {
            return changeScore(
                    add.points() < 0 ? Operator.SUBTRACT : Operator.ADD,
                    Expression.Literal.decimal(Math.abs(add.points())));
        }
        if (step instanceof KernelStep.AddDigitsToScore add) {
            return changeScore(Operator.ADD, expression(add.digits()));
        }
        return new Inclusion.Asm(
                List.of("  ldx #$FF ; The open subroutines will never return, so empty the stack.", "  txs"),
                GENERATED);
    }

    private Statement drawing(KernelStep.Draw draw) {
        List<Expression> at = draw.operands().stream().map(this::expression).toList();
        return switch (draw.figure()) {
            case PIXEL -> new Command.Pixel(at.get(0), at.get(1), draw.pen(), GENERATED);
            case HORIZONTAL_LINE -> new Command.HorizontalLine(at.get(0), at.get(1), at.get(2), draw.pen(), GENERATED);
            case VERTICAL_LINE -> new Command.VerticalLine(at.get(0), at.get(1), at.get(2), draw.pen(), GENERATED);
        };
    }

    private static Statement changeScore(Operator operator, Expression amount) {
        return new Assignment.Assign(SCORE, new Expression.Binary(operator, SCORE, amount, GENERATED), GENERATED);
    }

    private static List<Expression> rowsOf(Picture picture) {
        return picture.rows().stream()
                .<Expression>map(row -> Expression.Literal.binary(
                        Integer.parseInt(row.replace(Picture.ON, '1').replace(Picture.OFF, '0'), 2)))
                .toList();
    }

    private static List<Expression> hexadecimal(List<Integer> bytes) {
        return bytes.stream().<Expression>map(Expression.Literal::hexadecimal).toList();
    }

    /** The standard kernel wants a player's bottom row first. */
    private List<Expression> inKernelsOrder(List<Expression> topFirst) {
        List<Expression> rows = new ArrayList<>(topFirst);
        if (!dpcPlus) {
            Collections.reverse(rows);
        }
        return rows;
    }

    private Expression expression(Value value) {
        if (value instanceof Value.Literal literal) {
            return switch (literal.radix()) {
                case HEXADECIMAL -> Expression.Literal.hexadecimal(literal.asByte());
                case BINARY -> Expression.Literal.binary(literal.asByte());
                case DECIMAL, OCTAL -> Expression.Literal.decimal(literal.asByte());
            };
        }
        if (value instanceof Place.Item item) {
            return new Expression.Element(
                    Expression.Name.of(words.of(item.cell())), expression(item.index()), GENERATED);
        }
        if (value instanceof Value.Lookup lookup) {
            return new Expression.Element(
                    Expression.Name.of(words.of(lookup.table(), bank)), expression(lookup.index()), GENERATED);
        }
        if (value instanceof Value.Operation operation) {
            return new Expression.Binary(
                    Operator.valueOf(operation.operator().name()),
                    expression(operation.left()),
                    expression(operation.right()),
                    GENERATED);
        }
        return Expression.Name.of(value instanceof Cell cell ? words.of(cell) : "rand");
    }

    private Condition condition(Truth truth) {
        if (truth instanceof Truth.Compare compare) {
            return new Condition.Comparison(
                    compare.relation(), expression(compare.left()), expression(compare.right()), GENERATED);
        }
        if (truth instanceof Truth.Flag flag) {
            return new Condition.Bit(expression(flag.cell()), bitOf(flag.cell()), GENERATED);
        }
        if (truth instanceof Truth.Bit bit) {
            return new Condition.Bit(expression(bit.value()), Expression.Literal.decimal(bit.bit()), GENERATED);
        }
        if (truth instanceof Truth.Pressed pressed) {
            return new Condition.Pressed(pressed.input(), GENERATED);
        }
        if (truth instanceof Truth.Touching touching) {
            return new Condition.Collision(touching.first(), touching.second(), GENERATED);
        }
        if (truth instanceof Truth.PixelLit pixel) {
            return new Condition.PlayfieldRead(expression(pixel.column()), expression(pixel.row()), GENERATED);
        }
        if (truth instanceof Truth.Or or) {
            return new Condition.Or(List.of(condition(or.first()), condition(or.second())), GENERATED);
        }
        return truth instanceof Truth.Not not
                ? new Condition.Not(condition(not.operand()), GENERATED)
                : new Condition.And(
                        Truths.conjuncts(truth).stream().map(this::condition).toList(), GENERATED);
    }

    private Expression bitOf(Cell flag) {
        return Expression.Literal.decimal(bitNumber(flag));
    }

    private int bitNumber(Cell flag) {
        return words.allocation().homeOf(flag).bit().orElseThrow();
    }

    private OptionalInt bankOf(Mark mark) {
        int home = Objects.requireNonNull(banksOfMarks.get(mark));
        return home == bank ? OptionalInt.empty() : OptionalInt.of(home);
    }
}
