package dev.woodgrain.codegen.basic.syntax.printer;

import static dev.woodgrain.codegen.basic.syntax.printer.ExpressionPrinter.joined;
import static dev.woodgrain.codegen.basic.syntax.printer.ExpressionPrinter.text;

import dev.woodgrain.codegen.basic.syntax.Assignment;
import dev.woodgrain.codegen.basic.syntax.Command;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.basic.syntax.Label;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.basic.syntax.Table;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the words of one statement; of a block, those that open it. */
final class StatementPrinter {
    private StatementPrinter() {}

    static String words(Statement statement) {
        if (statement instanceof Assignment assignment) {
            return assignment(assignment);
        }
        if (statement instanceof Flow flow) {
            return flow(flow);
        }
        if (statement instanceof Declaration declaration) {
            return declaration(declaration);
        }
        if (statement instanceof Command command) {
            return command(command);
        }
        if (statement instanceof Graphics graphics) {
            return graphics(graphics) + ":";
        }
        if (statement instanceof Table.SequentialData table) {
            return "sdata " + text(table.name()) + " = " + text(table.pointer());
        }
        if (statement instanceof Table table) {
            return "data " + text(table.name());
        }
        return inclusion((Inclusion) statement);
    }

    private static String assignment(Assignment statement) {
        String target = text(statement.target());
        if (statement instanceof Assignment.AssignBit assign) {
            return target + "{" + text(assign.bit()) + "} = " + text(assign.value());
        }
        if (statement instanceof Assignment.AssignDecimal assign) {
            return "dec " + target + " = " + text(assign.value());
        }
        Expression value = ((Assignment.Assign) statement).value();
        return target + " = " + text(value);
    }

    private static String flow(Flow statement) {
        if (statement instanceof Flow.If conditional) {
            return conditional(conditional);
        }
        if (statement instanceof Flow.Goto jump) {
            return "goto " + jump.target().name() + bank(jump.bank());
        }
        if (statement instanceof Flow.Gosub call) {
            return "gosub " + call.target().name() + bank(call.bank());
        }
        if (statement instanceof Flow.Return returning) {
            return switch (returning.caller()) {
                case ANY_BANK -> "return";
                case THIS_BANK -> "return thisbank";
                case OTHER_BANK -> "return otherbank";
            };
        }
        if (statement instanceof Flow.ReturnValue returning) {
            return "return " + text(returning.value());
        }
        if (statement instanceof Flow.OnGoto choice) {
            return "on " + text(choice.index()) + " goto " + labels(choice.targets());
        }
        if (statement instanceof Flow.OnGosub choice) {
            return "on " + text(choice.index()) + " gosub " + labels(choice.targets());
        }
        if (statement instanceof Flow.For loop) {
            Expression step = loop.step();
            return "for " + text(loop.counter()) + " = " + text(loop.first()) + " to " + text(loop.last())
                    + (step == null ? "" : " step " + text(step));
        }
        if (statement instanceof Flow.CallMacro call) {
            return "callmacro " + text(call.name())
                    + call.arguments().stream()
                            .map(argument -> " " + text(argument).replace(" ", ""))
                            .collect(Collectors.joining());
        }
        return statement instanceof Flow.Next ? "next" : statement instanceof Flow.Pop ? "pop" : "reboot";
    }

    private static String conditional(Flow.If statement) {
        String words = "if " + text(statement.condition()) + " then " + arm(statement.then());
        return writesElse(statement) ? words + " else " + arm(statement.otherwise()) : words;
    }

    /** The {@code else} of an inner {@code if} serves the outer one too, and is written once. */
    static boolean writesElse(Flow.If statement) {
        List<Statement> then = statement.then();
        if (then.isEmpty() || !(then.get(then.size() - 1) instanceof Flow.If inner)) {
            return !statement.otherwise().isEmpty();
        }
        if (inner.otherwise().isEmpty() != statement.otherwise().isEmpty()) {
            throw new IllegalArgumentException("batari Basic cannot give an else to only one of two nested ifs.");
        }
        return !inner.otherwise().equals(statement.otherwise());
    }

    private static String arm(List<Statement> statements) {
        return statements.stream().map(StatementPrinter::words).collect(Collectors.joining(" : "));
    }

    private static String bank(OptionalInt bank) {
        return bank.isPresent() ? " bank" + bank.getAsInt() : "";
    }

    private static String labels(List<Label> labels) {
        return labels.stream().map(Label::name).collect(Collectors.joining(" "));
    }

    private static String declaration(Declaration statement) {
        if (statement instanceof Declaration.Dim dim) {
            return "dim " + text(dim.name()) + " = " + ExpressionPrinter.constantText(dim.address());
        }
        if (statement instanceof Declaration.FixedDim dim) {
            return "dim " + text(dim.name()) + " = " + text(dim.whole()) + "." + text(dim.fraction());
        }
        if (statement instanceof Declaration.Const constant) {
            return "const " + text(constant.name()) + " = " + ExpressionPrinter.constantText(constant.value());
        }
        if (statement instanceof Declaration.AutodimRange range) {
            return "autodim init" + arguments(range.first(), range.last());
        }
        if (statement instanceof Declaration.Autodim dim) {
            return "autodim " + dim.storage().keyword() + " " + text(dim.name())
                    + (dim.count() == 1 ? "" : " " + dim.count());
        }
        if (statement instanceof Declaration.Def def) {
            return "def " + text(def.name()) + "=" + def.text();
        }
        if (statement instanceof Declaration.Setting setting) {
            return ("set " + text(setting.option()) + " " + joined(setting.values(), " ")).strip();
        }
        if (statement instanceof Declaration.Bank bank) {
            return "bank " + bank.number();
        }
        if (statement instanceof Declaration.Function function) {
            return "function " + text(function.name());
        }
        return statement instanceof Declaration.Macro macro ? "macro " + text(macro.name()) : "vblank";
    }

    private static String command(Command statement) {
        if (statement instanceof Command.Pixel pixel) {
            return "pfpixel" + arguments(pixel.x(), pixel.y()) + " "
                    + pixel.pen().keyword();
        }
        if (statement instanceof Command.HorizontalLine line) {
            return "pfhline" + arguments(line.x(), line.y(), line.lastX()) + " "
                    + line.pen().keyword();
        }
        if (statement instanceof Command.VerticalLine line) {
            return "pfvline" + arguments(line.x(), line.y(), line.lastY()) + " "
                    + line.pen().keyword();
        }
        if (statement instanceof Command.Clear clear) {
            return "pfclear" + arguments(clear.fill());
        }
        if (statement instanceof Command.Scroll scroll) {
            return "pfscroll " + scroll.direction().keyword();
        }
        if (statement instanceof Command.ScrollBy scroll) {
            return "pfscroll" + arguments(scroll.rows(), scroll.first(), scroll.last());
        }
        if (statement instanceof Command.Push push) {
            return "push " + joined(push.variables(), " ");
        }
        if (statement instanceof Command.Pull pull) {
            return "pull " + joined(pull.variables(), " ");
        }
        if (statement instanceof Command.Stack stack) {
            return "stack " + text(stack.position());
        }
        return statement instanceof Command.Rerand ? "rerand" : "drawscreen";
    }

    private static String arguments(@Nullable Expression... values) {
        StringBuilder words = new StringBuilder();
        for (Expression value : values) {
            words.append(value == null ? "" : " " + ExpressionPrinter.argument(value));
        }
        return words.toString();
    }

    private static String graphics(Graphics statement) {
        if (statement instanceof Graphics.Player player) {
            return players(player.first(), player.last());
        }
        if (statement instanceof Graphics.PlayerColours colours) {
            return players(colours.first(), colours.last()) + "color";
        }
        return statement instanceof Graphics.Rows rows ? rows.kind().keyword() : "playfield";
    }

    private static String players(int first, int last) {
        return "player" + first + (last == first ? "" : "-" + last);
    }

    private static String inclusion(Inclusion statement) {
        if (statement instanceof Inclusion.Inline inline) {
            return "inline " + inline.file();
        }
        if (statement instanceof Inclusion.Include include) {
            return "include " + include.file();
        }
        return statement instanceof Inclusion.IncludesFile list ? "includesfile " + list.file() : "asm";
    }
}
