package dev.woodgrain.codegen.basic.traps;

import dev.woodgrain.codegen.basic.check.Faults;
import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.syntax.Command;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Graphics;

/** What the DPC+ kernel of stock batari Basic lacks, or has no room for. */
final class DpcPlusTraps {
    private static final int ROOM_IN_BANK_1 = 68;
    private static final int ROOM_WITHOUT_SCORE = 232;
    private static final int MOST_ROWS = 255;

    private DpcPlusTraps() {}

    static void find(Written written, Code code) {
        Faults faults = written.faults();
        for (Command command : written.all(Command.class)) {
            if (command instanceof Command.Rerand) {
                faults.stockRefuses(command.span(), "\"rerand\" on DPC+", "Put \"rand\" in a variable instead.");
            } else if (command instanceof Command.Stack stack && !(stack.position() instanceof Expression.Literal)) {
                faults.stockRefuses(command.span(), "\"stack\" with a variable", "Give it a number.");
            }
        }
        for (Declaration.Const constant : written.all(Declaration.Const.class)) {
            if (constant.name().text().equals("font")
                    && written.textOf(constant.value()).equals("hex")) {
                faults.stockRefuses(constant.span(), "the hex font on DPC+", "Choose another.");
            }
        }
        for (Graphics.Playfield block : written.all(Graphics.Playfield.class)) {
            if (block.rows().size() > MOST_ROWS) {
                faults.stockDiffers(block.span(), "a playfield of 256 rows, of which it shows none", "Remove a row.");
            }
        }
        int room = written.program().names().isDeclared("noscore") ? ROOM_WITHOUT_SCORE : ROOM_IN_BANK_1;
        for (int i = 0; i < code.length() && code.bankAt(i) == 1; i++) {
            room -= code.op(i) instanceof Op.Verbatim ? 0 : code.op(i).size();
            if (room < 0) {
                faults.stockRefuses(
                        code.steps().get(i).source(),
                        "so much in bank 1 of a DPC+ program",
                        "Start with \"goto start bank2\", and put the rest below \"bank 2\".");
                return;
            }
        }
    }
}
