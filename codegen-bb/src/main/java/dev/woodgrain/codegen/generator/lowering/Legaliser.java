package dev.woodgrain.codegen.generator.lowering;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Flattens a routine into the forms that stock batari Basic compiles correctly, so that no block has to know its
 * quirks. This class does statements; {@link LegalValues} and {@link LegalConditions} do what is in them.
 */
final class Legaliser {
    /** With this many names, a line stays within the length that stock batari Basic can take. */
    static final int MOST_NAMES_ON_A_LINE = 6;

    private final List<Op> ops = new ArrayList<>();
    private final LegalValues values = new LegalValues(this);
    private final LegalConditions conditions = new LegalConditions(this, values);
    private final Optional<OwnArithmetic> arithmetic;
    private List<Id> origin;

    private Legaliser(List<Id> origin, Optional<OwnArithmetic> arithmetic) {
        this.arithmetic = arithmetic;
        this.origin = origin;
    }

    static Listing legalise(Routine routine, Optional<OwnArithmetic> arithmetic) {
        Legaliser legaliser = new Legaliser(List.of(), arithmetic);
        legaliser.emit(routine.entry());
        legaliser.steps(routine.body());
        return new Listing(routine, legaliser.ops);
    }

    Optional<OwnArithmetic> ownArithmetic() {
        return arithmetic;
    }

    /** Adds a line that is already legal. */
    void emit(Step step) {
        ops.add(new Op(step, origin));
    }

    void steps(List<Step> steps) {
        steps.forEach(this::step);
    }

    void step(Step step) {
        if (step instanceof Step.Assign assign) {
            values.assign(assign.target(), assign.value());
        } else if (step instanceof Step.SetFlag set && !(set.truth() instanceof Truth.Constant)) {
            step(Steps.either(set.truth(), Steps.set(set.flag(), true), Steps.set(set.flag(), false)));
        } else if (step instanceof Step.If test) {
            test(test.condition(), arm(test.then()), arm(test.otherwise()));
        } else if (step instanceof Step.Switch choice) {
            steps(choice.asTests());
        } else if (step instanceof Step.FromBlock from) {
            List<Id> outer = origin;
            origin = List.of(from.block());
            steps(from.steps());
            origin = outer;
        } else if (step instanceof Step.Section section) {
            emit(new Step.Comment(""));
            emit(new Step.Comment(section.heading()));
            steps(section.steps());
        } else if (step instanceof KernelStep.Draw draw) {
            emit(new KernelStep.Draw(
                    draw.figure(),
                    draw.pen(),
                    draw.operands().stream().map(values::plain).toList()));
        } else if (step instanceof KernelStep.ScrollBuffers scroll) {
            emit(new KernelStep.ScrollBuffers(values.plain(scroll.rows()), scroll.first(), scroll.last()));
        } else {
            emit(step);
        }
    }

    private List<Op> arm(List<Step> steps) {
        Legaliser inner = new Legaliser(origin, arithmetic);
        inner.steps(steps);
        return inner.ops;
    }

    private void test(Truth condition, List<Op> then, List<Op> otherwise) {
        if (fitOnOneLine(then, otherwise)) {
            List<Op> arms = Stream.concat(then.stream(), otherwise.stream()).toList();
            int namesLeft = MOST_NAMES_ON_A_LINE
                    - arms.stream().mapToInt(Legaliser::names).sum();
            if (conditions.fitsOneLine(condition, namesLeft)) {
                Truth legal = conditions.prepare(condition);
                List<Id> blocks = Stream.concat(arms.stream().flatMap(op -> op.blocks().stream()), origin.stream())
                        .distinct()
                        .toList();
                ops.add(new Op(new Step.If(legal, stepsOf(then), stepsOf(otherwise)), blocks));
                return;
            }
        }
        if (then.size() == 1 && then.get(0).step() instanceof Step.Jump jump) {
            conditions.jumpIf(condition, jump.target());
            ops.addAll(otherwise);
            return;
        }
        Mark end = new Mark("end if");
        Mark orElse = otherwise.isEmpty() ? end : new Mark("else");
        conditions.jumpIf(Truths.not(condition), orElse);
        ops.addAll(then);
        if (!otherwise.isEmpty()) {
            emit(Steps.jump(end));
            emit(orElse);
            ops.addAll(otherwise);
        }
        emit(end);
    }

    /** After {@code then} comes one assignment, jump, call or return; with an {@code else}, an assignment in each. */
    private static boolean fitOnOneLine(List<Op> then, List<Op> otherwise) {
        if (then.size() != 1 || otherwise.size() > 1) {
            return false;
        }
        Op action = then.get(0);
        if (otherwise.isEmpty()) {
            return isAssignment(action) || !action.goesOn() || action.step() instanceof Step.Call;
        }
        return isAssignment(action) && isAssignment(otherwise.get(0));
    }

    private static boolean isAssignment(Op op) {
        return Contents.writtenBy(op.step()).isPresent();
    }

    private static int names(Op op) {
        return 1 + Contents.of(op.step()).reads().size();
    }

    private static List<Step> stepsOf(List<Op> ops) {
        return ops.stream().map(Op::step).toList();
    }
}
