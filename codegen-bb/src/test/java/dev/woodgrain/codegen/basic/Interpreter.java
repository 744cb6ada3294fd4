package dev.woodgrain.codegen.basic;

import dev.woodgrain.codegen.basic.syntax.Assignment;
import dev.woodgrain.codegen.basic.syntax.Command;
import dev.woodgrain.codegen.basic.syntax.Condition;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import dev.woodgrain.codegen.basic.syntax.Label;
import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.basic.syntax.Operator;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.basic.syntax.Table;
import dev.woodgrain.codegen.basic.syntax.parser.BasicParser;
import dev.woodgrain.codegen.source.SourceText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs the tree of a {@link RandomProgram} in the plainest way, sharing nothing with the compiler but the parser. */
final class Interpreter {
    private final List<Statement> statements = new ArrayList<>();
    private final Map<String, Integer> labels = new HashMap<>();
    private final Map<String, List<Expression>> tables = new HashMap<>();
    private final Map<String, Integer> addresses;
    private final Deque<Integer> returns = new ArrayDeque<>();
    private final int[] memory = new int[256];
    private int score;
    private int streamPosition;
    private int next;
    private boolean drawing;

    Interpreter(String text, Map<String, Integer> addresses) {
        this.addresses = addresses;
        for (Line line :
                BasicParser.parse(new SourceText("game.bas", text)).program().lines()) {
            if (line.label() != null) {
                labels.put(line.label().name(), statements.size());
            }
            statements.addAll(line.statements());
        }
        statements.stream()
                .filter(Table.class::isInstance)
                .map(Table.class::cast)
                .forEach(table -> tables.put(table.name().text(), table.values()));
    }

    void runToDrawscreen() {
        drawing = false;
        while (!drawing) {
            run(statements.get(next++));
        }
    }

    int peek(int address) {
        return memory[address];
    }

    int score() {
        return score;
    }

    private void run(Statement statement) {
        if (statement instanceof Assignment.Assign assignment) {
            assign(assignment.target(), assignment.value());
        } else if (statement instanceof Assignment.AssignBit bit) {
            int mask = 1 << value(bit.bit());
            int address = address(bit.target());
            memory[address] = holds(bit.value()) ? memory[address] | mask : memory[address] & ~mask;
        } else if (statement instanceof Flow flow) {
            run(flow);
        } else if (statement instanceof Command.DrawScreen) {
            drawing = true;
        } else if (statement instanceof Command.Pixel pixel) {
            int x = value(pixel.x());
            int y = value(pixel.y());
            setPixel(x, y, pixel.pen() == Command.Pen.FLIP ? !pixel(x, y) : pixel.pen() == Command.Pen.ON);
        } else if (statement instanceof Graphics.Playfield playfield) {
            for (int i = 0; i < 32 * playfield.rows().size(); i++) {
                setPixel(i % 32, i / 32, playfield.rows().get(i / 32).charAt(i % 32) == 'X');
            }
        } else if (statement instanceof Graphics.Player player) {
            memory[addresses.get("player" + player.first() + "height")] =
                    player.rows().size() - 1;
        } else if (statement instanceof Table.SequentialData) {
            streamPosition = 0;
        }
    }

    /** A random program calls only from the end of an arm, so the next line is where it returns to. */
    private void run(Flow flow) {
        if (flow instanceof Flow.If choice) {
            (holds(choice.condition()) ? choice.then() : choice.otherwise()).forEach(this::run);
        } else if (flow instanceof Flow.Goto jump) {
            next = labels.get(jump.target().name());
        } else if (flow instanceof Flow.Gosub call) {
            call(call.target());
        } else if (flow instanceof Flow.Return) {
            next = returns.pop();
        } else if (flow instanceof Flow.OnGoto choice
                && value(choice.index()) < choice.targets().size()) {
            next = labels.get(choice.targets().get(value(choice.index())).name());
        } else if (flow instanceof Flow.OnGosub choice
                && value(choice.index()) < choice.targets().size()) {
            call(choice.targets().get(value(choice.index())));
        } else if (flow instanceof Flow.For loop) {
            memory[address(loop.counter())] = value(loop.first());
        } else if (flow instanceof Flow.Next) {
            int top = next - 1;
            while (!(statements.get(top) instanceof Flow.For)) {
                top--;
            }
            next = repeats((Flow.For) statements.get(top)) ? top + 1 : next;
        }
    }

    private void call(Label target) {
        returns.push(next);
        next = labels.get(target.name());
    }

    private boolean repeats(Flow.For loop) {
        int step = loop.step() == null ? 1 : (byte) value(loop.step());
        int stepped = value(loop.counter()) + step;
        if (Math.abs(step) == 1 || stepped == (stepped & 0xFF)) {
            memory[address(loop.counter())] = stepped & 0xFF;
        }
        return step > 0 ? stepped <= value(loop.last()) : stepped >= value(loop.last());
    }

    private void assign(Expression target, Expression value) {
        String name = target instanceof Expression.Name variable ? variable.text() : "";
        if (name.equals("score")) {
            Expression.Binary sum = (Expression.Binary) value;
            int points = ((Expression.Literal) sum.right()).value();
            score = Math.floorMod(sum.operator() == Operator.ADD ? score + points : score - points, 1_000_000);
        } else if (name.equals("wide") || name.equals("other")) {
            int in256ths = fixed(value);
            memory[address(target)] = (in256ths >> 8) & 0xFF;
            memory[address(target) + 1] = in256ths & 0xFF;
        } else {
            int result = drawn(value);
            memory[address(target)] = result;
        }
    }

    private int fixed(Expression expression) {
        if (expression instanceof Expression.Binary sum) {
            return fixed(sum.left()) + (sum.operator() == Operator.ADD ? 1 : -1) * fixed(sum.right());
        }
        if (expression instanceof Expression.FixedLiteral literal) {
            return literal.in256ths();
        }
        boolean wide = expression instanceof Expression.Name name && name.text().length() > 1;
        return (value(expression) << 8) + (wide ? memory[address(expression) + 1] : 0);
    }

    private boolean holds(Condition condition) {
        if (condition instanceof Condition.Comparison test) {
            int difference = value(test.left()) - value(test.right());
            return switch (test.relation()) {
                case EQUAL -> difference == 0;
                case NOT_EQUAL -> difference != 0;
                case LESS -> difference < 0;
                case LESS_OR_EQUAL -> difference <= 0;
                case GREATER -> difference > 0;
                case GREATER_OR_EQUAL -> difference >= 0;
            };
        } else if (condition instanceof Condition.NotZero test) {
            return value(test.value()) != 0;
        } else if (condition instanceof Condition.Bit test) {
            return (value(test.value()) >> value(test.bit()) & 1) != 0;
        } else if (condition instanceof Condition.PlayfieldRead test) {
            return pixel(value(test.x()), value(test.y()));
        } else if (condition instanceof Condition.Not not) {
            return !holds(not.operand());
        }
        return condition instanceof Condition.And and
                ? and.operands().stream().allMatch(this::holds)
                : ((Condition.Or) condition).operands().stream().anyMatch(this::holds);
    }

    /** The value of an expression in a place where {@code rand} moves on. */
    private int drawn(Expression expression) {
        if (expression instanceof Expression.Name name && name.text().equals("rand")) {
            int old = value(name);
            memory[address(name)] = (old >> 1) ^ ((old & 1) * 0xB4);
        }
        return value(expression);
    }

    private int value(Expression expression) {
        if (expression instanceof Expression.Literal literal) {
            return literal.value();
        } else if (expression instanceof Expression.Unary negative) {
            return -value(negative.operand()) & 0xFF;
        } else if (expression instanceof Expression.SequentialRead read) {
            return value(tables.get(read.stream().text()).get(streamPosition++));
        } else if (expression instanceof Expression.Element element
                && tables.containsKey(element.table().text())) {
            return value(tables.get(element.table().text()).get(value(element.index())));
        } else if (expression instanceof Expression.Binary binary) {
            int left = drawn(binary.left());
            int right = value(binary.right());
            return 0xFF
                    & switch (binary.operator()) {
                        case ADD -> left + right;
                        case SUBTRACT -> left - right;
                        case MULTIPLY -> left * right;
                        case DIVIDE -> left / right;
                        case AND -> left & right;
                        case OR -> left | right;
                        default -> left ^ right;
                    };
        }
        int address = address(expression);
        // Beyond RAM it reads only the joysticks, which are at rest.
        return address < memory.length ? memory[address] : 0xFF;
    }

    private int address(Expression place) {
        return place instanceof Expression.Element element
                ? address(element.table()) + value(element.index())
                : addresses.get(((Expression.Name) place).text());
    }

    private boolean pixel(int x, int y) {
        return (memory[addresses.get("playfield") + 4 * y + x / 8] & maskOf(x)) != 0;
    }

    private void setPixel(int x, int y, boolean on) {
        int address = addresses.get("playfield") + 4 * y + x / 8;
        memory[address] = on ? memory[address] | maskOf(x) : memory[address] & ~maskOf(x);
    }

    private static int maskOf(int x) {
        return x / 8 % 2 == 0 ? 0x80 >> x % 8 : 1 << x % 8;
    }
}
