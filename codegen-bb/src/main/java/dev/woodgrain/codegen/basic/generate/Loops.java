package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ADC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CLC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CMP;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.DEC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.DEX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.INC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.INX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STX;

import dev.woodgrain.codegen.basic.check.Value;
import dev.woodgrain.codegen.basic.check.Values;
import dev.woodgrain.codegen.basic.code.When;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Relation;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** {@code for} and {@code next}, which pair by their order in the text. The body always runs once. */
final class Loops {
    private final Context context;
    private final Output out;
    private final Expressions expressions;
    private final Deque<Loop> open = new ArrayDeque<>();
    private @Nullable SourceSpan lastNext;

    private record Loop(Value counter, Value last, Value step, String top, SourceSpan span) {}

    Loops(Context context) {
        this.context = context;
        this.out = context.out();
        this.expressions = context.expressions();
    }

    void open(Flow.For loop) {
        Values values = context.values();
        Value counter = values.target(loop.counter());
        Expression written = loop.step();
        Value step = written == null ? Value.of(1) : values.of(written);
        if (!values.contentsOf(counter).equals(counter)) {
            context.faults().stockDiffers(loop.counter().span(), "a counter in Superchip RAM", "Use a to z.");
        }
        Assignments.store(context, counter, values.of(loop.first()));
        String top = out.newMark("for");
        out.mark(top);
        open.push(new Loop(counter, values.of(loop.last()), step, top, loop.span()));
    }

    void close(Flow.Next next) {
        Loop loop = open.poll();
        if (loop == null) {
            context.faults()
                    .error(
                            next.span(),
                            "This \"next\" has no \"for\""
                                    + (lastNext == null
                                            ? "."
                                            : ": the one on line " + lastNext.line() + " ended the last."),
                            "Give each \"for\" one \"next\". To skip part of a loop, go to a label just above it.");
            return;
        }
        lastNext = next.span();
        Value old = context.values().contentsOf(loop.counter());
        if (loop.step().is(1) || loop.step().is(0xFF)) {
            count(loop, old, loop.step().is(1));
        } else if (loop.step().constant().isPresent()) {
            stride(loop, old, loop.step().constant().getAsInt() < 0x80);
        } else {
            String down = out.newMark("down");
            String done = out.newMark("done");
            new Comparisons(context).jumpIf(loop.step(), Relation.GREATER_OR_EQUAL, Value.of(0x80), down);
            stride(loop, old, true);
            out.jump(done);
            out.mark(down);
            stride(loop, old, false);
            out.mark(done);
        }
    }

    void reportUnclosed() {
        for (Loop loop : open) {
            context.faults()
                    .warning(loop.span(), "This \"for\" has no \"next\", so nothing repeats.", "Add one below it.");
        }
    }

    /** Compares before stepping, so that a loop to 255, or down to 0, ends. */
    private void count(Loop loop, Value old, boolean up) {
        out.add((up ? expressions.loadBoth(old, loop.last()) : expressions.loadBoth(loop.last(), old)).with(CMP));
        if (old.equals(loop.counter())) {
            out.add(expressions.address(old).with(up ? INC : DEC));
        } else {
            expressions.loadX(old);
            out.add(up ? INX : DEX);
            out.add(expressions.address(loop.counter()).with(STX));
        }
        out.jump(When.NO_CARRY, loop.top());
    }

    private void stride(Loop loop, Value old, boolean up) {
        String done = out.newMark("done");
        Argument step = expressions.loadBoth(old, loop.step());
        out.add(CLC);
        out.add(step.with(ADC));
        // Adding a negative step carries unless it passes zero.
        out.jump(When.CARRY.is(up), done);
        expressions.store(loop.counter());
        new Comparisons(context)
                .jumpIf(old, up ? Relation.LESS_OR_EQUAL : Relation.GREATER_OR_EQUAL, loop.last(), loop.top());
        out.mark(done);
    }
}
