package dev.woodgrain.codegen.generator.library;

import dev.woodgrain.codegen.basic.syntax.Assignment;
import dev.woodgrain.codegen.basic.syntax.BasicProgram;
import dev.woodgrain.codegen.basic.syntax.Condition;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Label;
import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.basic.syntax.Table;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Operator;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Turns the tree of a snippet into steps. It knows only the statements that snippets use. */
final class SnippetReader {
    private final String subject;
    private final Map<String, Value> values;
    private final Map<String, Truth> truths;
    private final Map<String, Supplier<List<Step>>> parts;
    private final Map<String, Value.Table> tables = new HashMap<>();
    private final Map<String, Mark> marks = new HashMap<>();
    private final Mark end;

    SnippetReader(
            String subject,
            Map<String, Value> values,
            Map<String, Truth> truths,
            Map<String, Supplier<List<Step>>> parts) {
        this.subject = subject;
        this.values = new HashMap<>(values);
        this.truths = truths;
        this.parts = parts;
        end = new Mark(subject + " done");
    }

    List<Step> read(BasicProgram program) {
        List<Step> steps = new ArrayList<>();
        for (Line line : program.lines()) {
            if (line.label() != null) {
                steps.add(mark(line.label()));
            }
            steps.addAll(steps(line.statements()));
        }
        steps.add(end);
        return steps;
    }

    private List<Step> steps(List<Statement> statements) {
        return statements.stream()
                .flatMap(statement -> steps(statement).stream())
                .toList();
    }

    private List<Step> steps(Statement statement) {
        if (statement instanceof Declaration.Dim dim) {
            values.put(dim.name().text(), Cell.number(dim.name().text()));
            return List.of();
        }
        if (statement instanceof Table.Data data) {
            List<Integer> bytes = data.values().stream()
                    .map(value -> ((Expression.Literal) value).value())
                    .toList();
            tables.put(data.name().text(), new Value.Table(data.name().text(), bytes));
            return List.of();
        }
        if (statement instanceof Flow.Gosub gosub) {
            return Objects.requireNonNull(
                            parts.get(gosub.target().name()), gosub.target().name())
                    .get();
        }
        return List.of(step(statement));
    }

    private Step step(Statement statement) {
        if (statement instanceof Flow.If test) {
            return new Step.If(truth(test.condition()), steps(test.then()), steps(test.otherwise()));
        }
        if (statement instanceof Flow.Goto jump) {
            return Steps.jump(mark(jump.target()));
        }
        if (statement instanceof Flow.Return) {
            return Steps.jump(end);
        }
        Assignment.Assign assign = (Assignment.Assign) statement;
        String target = ((Expression.Name) assign.target()).text();
        if (target.equals("score")) {
            Value added = value(((Expression.Binary) assign.value()).right());
            return added instanceof Value.Literal points
                    ? new KernelStep.AddToScore(points.number())
                    : new KernelStep.AddDigitsToScore((Cell) added);
        }
        return truths.get(target) instanceof Truth.Flag flag
                ? Steps.set(flag.cell(), notZero(assign.value()))
                : Steps.assign((Place) value(assign.target()), value(assign.value()));
    }

    private Truth truth(Condition condition) {
        if (condition instanceof Condition.Comparison test) {
            return new Truth.Compare(test.relation(), value(test.left()), value(test.right()));
        }
        if (condition instanceof Condition.Bit test) {
            return new Truth.Bit(value(test.value()), ((Expression.Literal) test.bit()).value());
        }
        if (condition instanceof Condition.PlayfieldRead test) {
            return new Truth.PixelLit(value(test.x()), value(test.y()));
        }
        if (condition instanceof Condition.Not not) {
            return Truths.not(truth(not.operand()));
        }
        if (condition instanceof Condition.And and) {
            return and.operands().stream().map(this::truth).reduce(Truths::and).orElseThrow();
        }
        if (condition instanceof Condition.Or or) {
            return or.operands().stream().map(this::truth).reduce(Truths::or).orElseThrow();
        }
        return notZero(((Condition.NotZero) condition).value());
    }

    private Truth notZero(Expression expression) {
        Truth given = expression instanceof Expression.Name name ? truths.get(name.text()) : null;
        return given != null ? given : Truths.not(Truths.equal(value(expression), 0));
    }

    private Value value(Expression expression) {
        if (expression instanceof Expression.Literal literal) {
            return new Value.Literal(literal.value(), literal.radix());
        }
        if (expression instanceof Expression.Element element) {
            return new Value.Lookup(
                    Objects.requireNonNull(tables.get(element.table().text())), value(element.index()));
        }
        if (expression instanceof Expression.Binary binary) {
            return new Value.Operation(
                    Operator.valueOf(binary.operator().name()), value(binary.left()), value(binary.right()));
        }
        String name = ((Expression.Name) expression).text();
        return values.computeIfAbsent(name, Hardware::named);
    }

    private Mark mark(Label label) {
        return marks.computeIfAbsent(label.name(), name -> new Mark(subject + " " + name));
    }
}
