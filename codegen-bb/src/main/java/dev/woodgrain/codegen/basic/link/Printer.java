package dev.woodgrain.codegen.basic.link;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.JMP;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.JSR;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.PHA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.RTS;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.BankStart;
import dev.woodgrain.codegen.basic.code.Op.Call;
import dev.woodgrain.codegen.basic.code.Op.Data;
import dev.woodgrain.codegen.basic.code.Op.Dispatch;
import dev.woodgrain.codegen.basic.code.Op.Instruction;
import dev.woodgrain.codegen.basic.code.Op.Jump;
import dev.woodgrain.codegen.basic.code.Op.Library;
import dev.woodgrain.codegen.basic.code.Op.Mark;
import dev.woodgrain.codegen.basic.code.Op.Return;
import dev.woodgrain.codegen.basic.code.Op.Verbatim;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.code.Reach;
import dev.woodgrain.codegen.basic.kernel.FarJump;
import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.kernel.Program;
import dev.woodgrain.codegen.basic.kernel.Routine;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes the code as assembly, each line of Basic as a comment above what it became. */
final class Printer {
    private static final String INDENT = " ".repeat(8);
    private static final int BYTES_ON_A_LINE = 8;
    private static final int LONGEST_COMMENT = 160;

    private final Code code;
    private final Reach reach;
    private final Kernel kernel;
    private final List<String> basicLines;
    private final List<PrintedBank> banks = new ArrayList<>();
    private int position;
    private int lastQuoted;

    /** The lines of a bank, and what they need from outside it. */
    record PrintedBank(List<PrintedLine> lines, Set<Routine> routines, Set<FarJump> farJumps) {
        Program.Bank forKernel() {
            return new Program.Bank(lines.stream().map(PrintedLine::text).toList(), routines, farJumps);
        }
    }

    private Printer(Code code, Reach reach, Kernel kernel, List<String> basicLines) {
        this.code = code;
        this.reach = reach;
        this.kernel = kernel;
        this.basicLines = basicLines;
    }

    static List<PrintedBank> print(Code code, Reach reach, Kernel kernel, List<String> basicLines) {
        Printer printer = new Printer(code, reach, kernel, basicLines);
        for (; printer.position < code.length(); printer.position++) {
            printer.print(code.op(printer.position));
        }
        return printer.banks;
    }

    private void print(Op op) {
        if (op instanceof BankStart) {
            banks.add(new PrintedBank(new ArrayList<>(), EnumSet.noneOf(Routine.class), new HashSet<>()));
            return;
        }
        quoteBasic();
        if (op instanceof Instruction instruction) {
            instruction(
                    instruction.mnemonic(),
                    instruction.mode().format(instruction.operand().text()));
        } else if (op instanceof Mark mark) {
            line(mark.name());
        } else if (op instanceof Jump jump) {
            jump(jump);
        } else if (op instanceof Call call) {
            instruction(JSR, nameFor(call.target()));
        } else if (op instanceof Library call) {
            instruction(call.last() ? JMP : JSR, entry(call.routine()));
        } else if (op instanceof Return end) {
            instruction(end.far() ? JMP : RTS, end.far() ? entry(Routine.RETURN_TO_ANY_BANK) : "");
        } else if (op instanceof Dispatch dispatch) {
            dispatch(dispatch);
        } else if (op instanceof Data data) {
            data.names().forEach(this::line);
            bytes(data.bytes().stream().map(Operand::text).toList());
        } else if (op instanceof Verbatim assembly) {
            assembly.lines().forEach(line -> bank().lines().add(PrintedLine.of(line, source())));
        }
    }

    private void jump(Jump jump) {
        if (jump.isAlways() || !reach.isLong(position)) {
            instruction(jump.when().mnemonic(), nameFor(jump.target()));
        } else {
            instruction(jump.when().opposite().mnemonic(), "*+5");
            instruction(JMP, nameFor(jump.target()));
        }
    }

    /** RTS goes to one past the address that it pulls. */
    private void dispatch(Dispatch dispatch) {
        String table = Kernel.PRIVATE_PREFIX + "targets" + position;
        List<String> targets = dispatch.targets().stream().map(this::nameFor).toList();
        instruction(LDA, table + ",x");
        instruction(PHA, "");
        instruction(LDA, table + "+" + targets.size() + ",x");
        instruction(PHA, "");
        instruction(RTS, "");
        line(table);
        bytes(targets.stream().map(target -> ">[" + target + "-1]").toList());
        bytes(targets.stream().map(target -> "<[" + target + "-1]").toList());
    }

    /** The name by which this bank gets to a mark. */
    private String nameFor(String mark) {
        int at = code.positionOf(mark);
        int itsBank = at == Code.FOREIGN ? code.foreignBanks().getOrDefault(mark, banks.size()) : code.bankAt(at);
        if (itsBank == banks.size()) {
            return mark;
        }
        FarJump jump = new FarJump(mark, itsBank);
        bank().farJumps().add(jump);
        return jump.gate();
    }

    private String entry(Routine routine) {
        bank().routines().add(routine);
        return kernel.entry(routine, banks.size());
    }

    private void bytes(List<String> values) {
        for (int i = 0; i < values.size(); i += BYTES_ON_A_LINE) {
            line(INDENT + ".byte "
                    + String.join(", ", values.subList(i, Math.min(values.size(), i + BYTES_ON_A_LINE))));
        }
    }

    private void instruction(Mnemonic mnemonic, String operand) {
        line(INDENT + mnemonic.text() + (operand.isEmpty() ? "" : " " + operand));
    }

    private void line(String text) {
        bank().lines().add(new PrintedLine(text, source(), null, position));
    }

    private void quoteBasic() {
        int number = source().line();
        if (number != lastQuoted && number >= 1 && number <= basicLines.size()) {
            String comment = "; " + number + ": " + harmless(basicLines.get(number - 1));
            bank().lines().add(new PrintedLine(comment, SourceSpan.GENERATED, null, -1));
            lastQuoted = number;
        }
    }

    /** DASM finds C's comment marks even behind a semicolon, and has a limit to the length of a line. */
    private static String harmless(String basic) {
        String text = basic.strip();
        String shortened = text.length() > LONGEST_COMMENT ? text.substring(0, LONGEST_COMMENT) + "..." : text;
        char[] printable = shortened.replace('\t', ' ').toCharArray();
        for (int i = 0; i < printable.length; i++) {
            printable[i] = printable[i] < ' ' || printable[i] > '~' ? '?' : printable[i];
        }
        return new String(printable).replace("/*", "/ *").replace("*/", "* /");
    }

    private SourceSpan source() {
        return code.steps().get(position).source();
    }

    private PrintedBank bank() {
        return banks.get(banks.size() - 1);
    }
}
