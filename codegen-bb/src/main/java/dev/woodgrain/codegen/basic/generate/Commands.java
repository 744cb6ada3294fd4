package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ADC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CLC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STA;

import dev.woodgrain.codegen.basic.check.Names;
import dev.woodgrain.codegen.basic.check.Value;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.kernel.PlayfieldMemory;
import dev.woodgrain.codegen.basic.kernel.Routine;
import dev.woodgrain.codegen.basic.syntax.Command;
import dev.woodgrain.codegen.basic.syntax.Expression;
import java.util.Arrays;
import java.util.Objects;

/** The statements that the kernel's library carries out, and the data stack of DPC+. */
final class Commands {
    private final Context context;
    private final Output out;

    Commands(Context context) {
        this.context = context;
        this.out = context.out();
    }

    void compile(Command command) {
        if (context.isDpcPlus() && new ArmJobs(context).compile(command)) {
            return;
        }
        if (command instanceof Command.DrawScreen) {
            out.call(Routine.DRAWSCREEN);
        } else if (command instanceof Command.Rerand) {
            context.expressions().load(new Value.NextRandom());
        } else if (command instanceof Command.Pixel pixel) {
            checkPixel(pixel.x(), pixel.y());
            call(byPen(pixel.pen(), Routine.PIXEL_ON, Routine.PIXEL_OFF, Routine.PIXEL_FLIP), pixel.x(), pixel.y());
        } else if (command instanceof Command.HorizontalLine line) {
            checkPixel(line.lastX(), line.y());
            Routine routine = byPen(
                    line.pen(), Routine.HORIZONTAL_LINE_ON, Routine.HORIZONTAL_LINE_OFF, Routine.HORIZONTAL_LINE_FLIP);
            call(routine, line.x(), line.y(), line.lastX());
        } else if (command instanceof Command.VerticalLine line) {
            checkPixel(line.x(), line.lastY());
            Routine routine =
                    byPen(line.pen(), Routine.VERTICAL_LINE_ON, Routine.VERTICAL_LINE_OFF, Routine.VERTICAL_LINE_FLIP);
            call(routine, line.x(), line.y(), line.lastY());
        } else if (command instanceof Command.Clear clear) {
            call(Routine.CLEAR_PLAYFIELD, Objects.requireNonNullElse(clear.fill(), Expression.Literal.decimal(0)));
        } else if (command instanceof Command.Scroll scroll) {
            scroll(scroll);
        } else if (command instanceof Command.ScrollBy scroll) {
            context.needsDpcPlus("\"pfscroll\" by a number of rows", scroll.span());
        } else if (context.needsDpcPlus("the data stack", command.span())) {
            useDataStack(command);
        }
    }

    private static Routine byPen(Command.Pen pen, Routine on, Routine off, Routine flip) {
        return switch (pen) {
            case ON -> on;
            case OFF -> off;
            case FLIP -> flip;
        };
    }

    private void call(Routine routine, Expression... arguments) {
        context.expressions()
                .loadArguments(
                        Arrays.stream(arguments).map(context.values()::of).toList());
        out.call(routine);
    }

    private void checkPixel(Expression x, Expression y) {
        PlayfieldMemory playfield = context.kernel().playfield();
        int column = context.values().of(x).constant().orElse(0);
        int row = context.values().of(y).constant().orElse(0);
        if (row * playfield.bytesPerRow() + column / 8 >= playfield.bytes()) {
            context.faults()
                    .warning(
                            y.span(),
                            "This is outside the playfield, so it changes other memory instead.",
                            "Keep to columns 0 to 31 and rows 0 to " + (playfield.rows() - 1) + ".");
        }
    }

    private void scroll(Command.Scroll scroll) {
        if (context.isDpcPlus()) {
            context.faults()
                    .error(
                            scroll.span(),
                            "On DPC+ the playfield scrolls only up and down, by a number of rows.",
                            "Write \"pfscroll 1\" for up, or \"pfscroll 255\" for down.");
            return;
        }
        out.call(
                switch (scroll.direction()) {
                    case LEFT -> Routine.SCROLL_LEFT;
                    case RIGHT -> Routine.SCROLL_RIGHT;
                    case UP -> Routine.SCROLL_UP;
                    case DOWN -> Routine.SCROLL_DOWN;
                    case UP_UP -> Routine.SCROLL_UP_TWICE;
                    case DOWN_DOWN -> Routine.SCROLL_DOWN_TWICE;
                });
    }

    /** The stack is the cartridge's data fetcher 7. */
    private void useDataStack(Command command) {
        Names names = context.names();
        if (command instanceof Command.Push push) {
            for (Expression.Name variable : push.variables()) {
                context.expressions().load(context.values().of(variable));
                out.add(STA, names.kernelVariable("DF7PUSH"));
            }
        } else if (command instanceof Command.Pull pull) {
            for (int i = pull.variables().size() - 1; i >= 0; i--) {
                out.add(LDA, names.kernelVariable("DF7DATA"));
                context.expressions()
                        .store(context.values().target(pull.variables().get(i)));
            }
        } else if (command instanceof Command.Stack stack) {
            pointDataStack(stack.position());
        }
    }

    private void pointDataStack(Expression position) {
        Operand low = context.names().kernelVariable("DF7LOW");
        Operand high = context.names().kernelVariable("DF7HI");
        if (position instanceof Expression.Literal literal) {
            String address = "[STACKbegin+" + literal.value() + "]";
            out.store(Operand.unknown(Operand.Kind.NUMBER, "<" + address), low);
            out.store(Operand.unknown(Operand.Kind.NUMBER, "[>" + address + "]&$0F"), high);
            return;
        }
        context.expressions().load(context.values().of(position));
        out.add(CLC);
        out.add(ADC, Operand.unknown(Operand.Kind.NUMBER, "<STACKbegin"));
        out.add(STA, low);
        out.add(LDA, Operand.unknown(Operand.Kind.NUMBER, "[>STACKbegin]&$0F"));
        out.add(ADC, 0);
        out.add(STA, high);
    }
}
