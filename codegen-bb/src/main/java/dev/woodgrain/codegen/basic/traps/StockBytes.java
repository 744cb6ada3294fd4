package dev.woodgrain.codegen.basic.traps;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.basic.check.CheckedProgram;
import dev.woodgrain.codegen.basic.check.Outline;
import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.kernel.Routine;
import dev.woodgrain.codegen.basic.kernel.layout.Arithmetic;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.basic.syntax.Table;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;

/**
 * How many bytes stock batari Basic makes of each statement, to within a few. Its code is much like ours before the
 * optimiser, but for the ways between banks, and for what it puts in line.
 */
public final class StockBytes {
    public static final int FAR_JUMP = 18;
    public static final int FAR_CALL = 24;
    public static final int BANKED_RETURN = 13;
    public static final int INLINE_RANDOM = 13;

    private static final int JUMP = 3;
    private static final int PLAYFIELD_COPY = 13;

    private final CheckedProgram program;
    private final Code code;

    private StockBytes(CheckedProgram program, Code code) {
        this.program = program;
        this.code = code;
    }

    /** By the place of each statement. Those of an {@code asm} block are not counted. */
    static Map<SourceSpan, Integer> byStatement(CheckedProgram program, Code code) {
        StockBytes stock = new StockBytes(program, code);
        Map<SourceSpan, Integer> bytes = new HashMap<>();
        for (int i = 0; i < code.length(); i++) {
            bytes.merge(code.steps().get(i).source(), stock.ofStep(i), Integer::sum);
        }
        for (Outline.Placed<Statement> placed : program.outline().placed(Statement.class)) {
            if (placed.scope() == 0) {
                stock.ofWhole(placed.node())
                        .ifPresent(size -> bytes.put(placed.node().span(), size));
            }
        }
        return bytes;
    }

    /** Whether a step is a jump or a call that stock batari Basic takes to another bank. */
    static boolean isFar(CheckedProgram program, Code code, int position) {
        Op op = code.op(position);
        if (op instanceof Op.Library call) {
            return !Arithmetic.has(call.routine())
                    && code.bankAt(position) != program.kernel().kernelBank();
        }
        return (op instanceof Op.Call || op instanceof Op.Jump)
                && code.targetOf(position) != Code.FOREIGN
                && !code.areInOneBank(position, code.targetOf(position));
    }

    private OptionalInt ofWhole(Statement statement) {
        if (statement instanceof Table table) {
            return OptionalInt.of(JUMP + table.values().size());
        }
        if (statement instanceof Graphics.Playfield block && !program.settings().isDpcPlus()) {
            return OptionalInt.of(PLAYFIELD_COPY
                    + block.rows().size() * program.kernel().playfield().bytesPerRow());
        }
        boolean looksAtCaller = statement instanceof Flow.Return end && end.caller() == Flow.Caller.ANY_BANK;
        return looksAtCaller && program.settings().banks() > 1 ? OptionalInt.of(BANKED_RETURN) : OptionalInt.empty();
    }

    private int ofStep(int position) {
        Op op = code.op(position);
        if (op instanceof Op.Verbatim || op instanceof Op.Data || loadsAgain(position)) {
            return 0;
        }
        if (op instanceof Op.Library call
                && call.routine() == Routine.RANDOM
                && program.settings().hasInlineRand()) {
            return INLINE_RANDOM;
        }
        return !isFar(program, code, position) ? op.size() : op.runsOn() ? FAR_CALL : FAR_JUMP;
    }

    /** Of {@code a = 0 : b = 0} it makes one load. */
    private boolean loadsAgain(int position) {
        Op.Instruction load = code.instructionAt(position);
        return load.mnemonic() == Mnemonic.LDA
                && load.equals(code.instructionAt(position - 2))
                && code.instructionAt(position - 1).mnemonic() == Mnemonic.STA
                && code.steps().get(position).source().line()
                        == code.steps().get(position - 2).source().line();
    }
}
