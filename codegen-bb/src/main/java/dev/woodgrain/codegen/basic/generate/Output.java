package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STA;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.basic.code.Index;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.BankStart;
import dev.woodgrain.codegen.basic.code.Op.Instruction;
import dev.woodgrain.codegen.basic.code.Op.Jump;
import dev.woodgrain.codegen.basic.code.Op.Library;
import dev.woodgrain.codegen.basic.code.Op.Mark;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.code.Step;
import dev.woodgrain.codegen.basic.code.When;
import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.kernel.Routine;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The steps made so far, bank by bank. Each bank has a body, and an appendix that control does not run into. */
final class Output {
    private final List<List<Step>> bodies = new ArrayList<>();
    private final List<List<Step>> appendices = new ArrayList<>();
    private List<Step> current;
    private int bank = 1;
    private int marksMade;
    private SourceSpan source = SourceSpan.GENERATED;

    Output(int banks) {
        for (int i = 0; i < banks; i++) {
            bodies.add(new ArrayList<>());
            appendices.add(new ArrayList<>());
        }
        current = bodies.get(0);
    }

    int bank() {
        return bank;
    }

    boolean isInLastBank() {
        return bank == bodies.size();
    }

    /** A bank that the cartridge lacks has been reported already; any other will do to go on checking. */
    void startBank(int number) {
        bank = Math.max(1, Math.min(number, bodies.size()));
        current = bodies.get(bank - 1);
    }

    SourceSpan source() {
        return source;
    }

    void comesFrom(SourceSpan statement) {
        source = statement;
    }

    /** A label that no other has, with a word in it for whoever reads the assembly. */
    String newMark(String purpose) {
        return Kernel.PRIVATE_PREFIX + purpose + ++marksMade;
    }

    void add(Op op) {
        current.add(new Step(op, source));
    }

    void add(Mnemonic mnemonic) {
        add(new Instruction(mnemonic));
    }

    void add(Mnemonic mnemonic, Operand operand) {
        add(new Instruction(mnemonic, operand));
    }

    void add(Mnemonic mnemonic, Operand operand, Index index) {
        add(new Instruction(mnemonic, operand, index));
    }

    void add(Mnemonic mnemonic, int number) {
        add(mnemonic, Operand.number(number));
    }

    void repeat(int times, Mnemonic mnemonic) {
        for (int i = 0; i < times; i++) {
            add(mnemonic);
        }
    }

    void store(Operand number, Operand address) {
        add(LDA, number);
        add(STA, address);
    }

    void mark(String name) {
        add(new Mark(name));
    }

    void jump(When when, String target) {
        add(new Jump(when, target));
    }

    void jump(String target) {
        jump(When.ALWAYS, target);
    }

    void call(Routine routine) {
        add(new Library(routine, false));
    }

    Optional<Op> last() {
        return current.isEmpty()
                ? Optional.empty()
                : Optional.of(current.get(current.size() - 1).op());
    }

    /** Takes the last step back. */
    void removeLast() {
        current.remove(current.size() - 1);
    }

    /** Sends what is added meanwhile to the end of a bank. */
    void inAppendix(int ofBank, Runnable adding) {
        List<Step> interrupted = current;
        List<Step> added = new ArrayList<>();
        current = added;
        adding.run();
        appendices.get(ofBank - 1).addAll(added);
        current = interrupted;
    }

    List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < bodies.size(); i++) {
            steps.add(new Step(new BankStart(i + 1), SourceSpan.GENERATED));
            steps.addAll(bodies.get(i));
            steps.addAll(appendices.get(i));
        }
        return steps;
    }
}
