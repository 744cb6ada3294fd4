package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDY;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STY;

import dev.woodgrain.codegen.basic.check.Folding;
import dev.woodgrain.codegen.basic.check.Value;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.syntax.Command;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Operator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The statements that the ARM of a DPC+ cartridge carries out. The kernel's {@code jobs.asm} lists their arguments. */
final class ArmJobs {
    private static final int PLAYFIELD_BUFFERS = 4;

    private final Context context;
    private final Output out;

    ArmJobs(Context context) {
        this.context = context;
        this.out = context.out();
    }

    /** Whether the command is one for the ARM, and so has been compiled. */
    boolean compile(Command command) {
        if (command instanceof Command.Pixel pixel) {
            Value job = job("pixel", pixel.pen());
            // The first argument counts for nothing, and repeating the job saves loading one.
            run(List.of(job, job, of(pixel.y()), of(pixel.x())));
        } else if (command instanceof Command.HorizontalLine line) {
            run(List.of(job("horizontal_line", line.pen()), of(line.lastX()), of(line.y()), of(line.x())));
        } else if (command instanceof Command.VerticalLine line) {
            run(List.of(job("vertical_line", line.pen()), of(line.lastY()), of(line.y()), of(line.x())));
        } else if (command instanceof Command.Clear clear) {
            run(List.of(job("clear"), of(clear.fill(), 0)));
        } else if (command instanceof Command.ScrollBy scroll) {
            Value pastLast = Folding.join(Operator.ADD, of(scroll.last(), PLAYFIELD_BUFFERS - 1), Value.of(1));
            run(List.of(job("scroll"), of(scroll.rows()), of(scroll.first(), 0), pastLast));
        } else {
            return false;
        }
        return true;
    }

    /** Sets Z if the pixel is on. */
    void readPixel(Value x, Value y) {
        run(List.of(job("read"), x, y));
        out.add(LDA, register("DF0DATA"));
    }

    /** Clears Z if the two players touch. */
    void compareShapes(int player, int other) {
        run(List.of(job("collision"), Value.of(player), Value.of(other)));
        out.add(LDA, register("DF0DATA"));
    }

    /** The last two arguments are loaded first, so that what follows is the same for many statements. */
    private void run(List<Value> bytes) {
        boolean plain = bytes.size() > 2 && bytes.stream().allMatch(Value.Plain.class::isInstance);
        int throughA = bytes.size() - (plain ? 2 : 0);
        if (plain) {
            out.add(context.expressions().address(bytes.get(throughA)).with(LDX));
            out.add(context.expressions().address(bytes.get(throughA + 1)).with(LDY));
        }
        out.store(number("<[wg_job]"), register("DF0LOW"));
        out.store(number(">[wg_job]&$0F"), register("DF0HI"));
        for (Value value : bytes.subList(0, throughA)) {
            context.expressions().load(value);
            out.add(STA, register("DF0WRITE"));
        }
        if (plain) {
            out.add(STX, register("DF0WRITE"));
            out.add(STY, register("DF0WRITE"));
        }
        out.store(Operand.number(255), register("CALLFUNCTION"));
    }

    private Value of(Expression argument) {
        return context.values().of(argument);
    }

    private Value of(@Nullable Expression argument, int otherwise) {
        return argument == null ? Value.of(otherwise) : of(argument);
    }

    private Operand register(String name) {
        return context.names().kernelVariable(name);
    }

    private static Value job(String name, Command.Pen pen) {
        return job(name
                + switch (pen) {
                    case ON -> "";
                    case OFF -> "+1";
                    case FLIP -> "+2";
                });
    }

    private static Value job(String name) {
        return new Value.Plain(number("wg_job_" + name));
    }

    private static Operand number(String text) {
        return Operand.unknown(Operand.Kind.NUMBER, text);
    }
}
