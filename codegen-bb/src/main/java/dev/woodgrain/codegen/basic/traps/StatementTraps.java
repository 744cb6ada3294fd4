package dev.woodgrain.codegen.basic.traps;

import static dev.woodgrain.codegen.basic.traps.Traps.IN_A_VARIABLE;

import dev.woodgrain.codegen.basic.check.Faults;
import dev.woodgrain.codegen.basic.check.Folding;
import dev.woodgrain.codegen.basic.check.Meaning;
import dev.woodgrain.codegen.basic.check.Outline;
import dev.woodgrain.codegen.basic.syntax.Assignment;
import dev.woodgrain.codegen.basic.syntax.Command;
import dev.woodgrain.codegen.basic.syntax.Condition;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Expression.Binary;
import dev.woodgrain.codegen.basic.syntax.Expression.Literal;
import dev.woodgrain.codegen.basic.syntax.Expression.Name;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.basic.syntax.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The assignments, loops, calls and commands that stock batari Basic gets wrong, each taken alone. */
final class StatementTraps {
    private static final Pattern BRACKETED_ATOM = Pattern.compile("[^=]*+=\\s*+\\(\\s*+[\\w$%]++\\s*+\\)");

    private final Written written;
    private final Faults faults;
    private final ArithmeticTraps arithmetic;
    private final ConditionTraps conditions;
    private boolean macroCalled;

    StatementTraps(Written written, ArithmeticTraps arithmetic, ConditionTraps conditions) {
        this.written = written;
        this.faults = written.faults();
        this.arithmetic = arithmetic;
        this.conditions = conditions;
    }

    void find() {
        Map<String, Integer> functionBanks = new HashMap<>();
        for (Outline.Placed<Declaration.Function> placed :
                written.program().outline().placed(Declaration.Function.class)) {
            functionBanks.put(placed.node().name().text(), placed.bank());
        }
        for (Outline.Placed<Statement> placed : written.program().outline().placed(Statement.class)) {
            Statement statement = placed.node();
            if (statement instanceof Assignment.Assign assignment) {
                check(assignment, placed.bank());
                if (assignment.value() instanceof Expression.Call call
                        && functionBanks.getOrDefault(call.function().text(), placed.bank()) != placed.bank()) {
                    faults.stockDiffers(call.span(), "a function in another bank", "Use \"gosub\" and variables.");
                }
            } else if (statement instanceof Assignment.AssignBit assignment) {
                check(assignment);
            } else if (statement instanceof Flow flow) {
                check(flow);
            } else if (statement instanceof Command command) {
                check(command);
            } else if (statement instanceof Declaration.Function function) {
                check(function);
            }
        }
    }

    private void check(Assignment.Assign assignment, int bank) {
        Expression value = assignment.value();
        if (assignment.target() instanceof Name name && name.text().equals("score")) {
            return;
        }
        arithmetic.check(assignment.target());
        arithmetic.check(value);
        if (Written.isPlain(value)
                && BRACKETED_ATOM.matcher(written.textOf(assignment)).matches()) {
            faults.stockRefuses(value.span(), "brackets round one value", "Leave them out.");
        }
        if (!(value instanceof Binary sum)) {
            return;
        }
        if (assignment.target() instanceof Expression.Element target && sum.left() instanceof Expression.Element read) {
            checkElementStep(assignment, target, read, sum);
        }
        if (mixesFixedPoint(sum.left(), sum.right()) || mixesFixedPoint(sum.right(), sum.left())) {
            arithmetic.needsLibrary("fixed_point_math.asm", sum.span());
            if (bank > 1) {
                faults.stockDiffers(sum.span(), "8.8 mixed with 4.4 outside bank 1", "Use one kind throughout.");
            }
        }
    }

    private void checkElementStep(
            Assignment.Assign assignment, Expression.Element target, Expression.Element read, Binary sum) {
        if (!written.textOf(assignment).contains("=")) {
            faults.stockRefuses(assignment.span(), "\"++\" or \"--\" on an element", "Write the sum out.");
        } else if (Folding.isSum(sum.operator())
                && sum.right() instanceof Literal one
                && one.value() == 1
                && target.table().text().equals(read.table().text())
                && !written.textOf(target.index()).equals(written.textOf(read.index()))) {
            faults.stockDiffers(read.span(), "one more or less than another element", IN_A_VARIABLE);
        }
    }

    private boolean mixesFixedPoint(Expression wide, Expression narrow) {
        return written.meaningOf(wide) instanceof Meaning.Wide && written.meaningOf(narrow) instanceof Meaning.Narrow;
    }

    private void check(Assignment.AssignBit assignment) {
        Condition source = assignment.value() instanceof Condition.Not not ? not.operand() : assignment.value();
        boolean taken = source instanceof Condition.Bit
                || (source instanceof Condition.NotZero test && test.value() instanceof Literal);
        if (!taken) {
            faults.stockRefuses(source.span(), "a bit that is set from this", "Set it to 0 or 1 with an \"if\".");
        }
        if (assignment.target() instanceof Expression.Element) {
            faults.stockRefuses(assignment.target().span(), "a bit of an element", IN_A_VARIABLE);
        }
    }

    private void check(Flow flow) {
        if (flow instanceof Flow.If choice) {
            conditions.check(choice);
        } else if (flow instanceof Flow.For loop) {
            check(loop);
        } else if (flow instanceof Flow.ReturnValue end && end.value() instanceof Binary) {
            faults.stockDiffers(end.value().span(), "a result that is worked out", IN_A_VARIABLE);
        } else if (flow instanceof Flow.Return end) {
            check(end);
        } else if (flow instanceof Flow.CallMacro) {
            macroCalled = true;
        }
    }

    private void check(Flow.Return end) {
        if (end.caller() == Flow.Caller.OTHER_BANK
                && written.program().settings().banks() == 1) {
            faults.stockRefuses(end.span(), "\"otherbank\" in a cartridge of one bank", "Write a plain \"return\".");
        } else if (end.caller() == Flow.Caller.ANY_BANK && written.after(end).matches("else\\b.*|:\\s*+rem\\b.*")) {
            faults.stockRefuses(end.span(), "a \"return\" that is not last on its line", "Use \";\" or another line.");
        }
    }

    private void check(Flow.For loop) {
        Expression step = loop.step();
        checkPlain(Stream.of(loop.first(), loop.last(), step), "a limit that is worked out");
        if (step instanceof Literal stride
                && stride.value() > 1
                && loop.last() instanceof Literal last
                && last.value() == 0xFF) {
            faults.stockDiffers(loop.span(), "a loop to 255 in steps", "End it at the last value that it reaches.");
        } else if (step instanceof Expression.Unary
                && loop.last() instanceof Name
                && !(written.meaningOf(loop.last()) instanceof Meaning.Constant)) {
            faults.stockDiffers(
                    loop.last().span(), "a loop down to a variable that is 0", "Use a label, \"if\" and \"goto\".");
        }
    }

    private void check(Command command) {
        List<Expression> arguments = List.of();
        if (command instanceof Command.Pixel pixel) {
            arguments = List.of(pixel.x(), pixel.y());
        } else if (command instanceof Command.HorizontalLine line) {
            arguments = List.of(line.x(), line.y(), line.lastX());
        } else if (command instanceof Command.VerticalLine line) {
            arguments = List.of(line.x(), line.y(), line.lastY());
        }
        checkPlain(arguments.stream(), "a place that is worked out");
        if (arguments.size() == 3 && !written.program().settings().isDpcPlus()) {
            arguments.subList(0, 2).stream()
                    .filter(argument ->
                            argument instanceof Name name && name.text().equals("temp3"))
                    .forEach(argument -> faults.stockDiffers(argument.span(), "a line from temp3", "Use temp4."));
        }
    }

    private void check(Declaration.Function function) {
        if (macroCalled) {
            faults.stockRefuses(function.span(), "a function below a \"callmacro\"", "Move the function up.");
        }
        boolean multiplied = false;
        for (Line line : function.body()) {
            String text = written.textOf(line);
            if (multiplied && text.contains("temp2")) {
                faults.stockDiffers(line.span(), "temp2 after a product", "Copy it to a variable at the start.");
            }
            multiplied |= text.matches(".*\\*\\s*+[A-Za-z_].*");
        }
    }

    private void checkPlain(Stream<@Nullable Expression> values, String what) {
        values.forEach(value -> {
            if (value != null && !Written.isPlain(value)) {
                faults.stockDiffers(value.span(), what, IN_A_VARIABLE);
            }
        });
    }
}
