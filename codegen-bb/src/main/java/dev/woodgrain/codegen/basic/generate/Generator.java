package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STY;

import dev.woodgrain.codegen.basic.check.CheckedProgram;
import dev.woodgrain.codegen.basic.check.Values;
import dev.woodgrain.codegen.basic.code.AssemblyLine;
import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op.Return;
import dev.woodgrain.codegen.basic.code.Op.Verbatim;
import dev.woodgrain.codegen.basic.syntax.Assignment;
import dev.woodgrain.codegen.basic.syntax.Command;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.basic.syntax.Label;
import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.basic.syntax.Table;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Walks a program from top to bottom, and hands each statement to the class for its family. */
public final class Generator {

    private final CheckedProgram program;
    private final Output out;
    private final Context context;
    private final Tables tables;
    private final Assignments assignments;
    private final Conditions conditions;
    private final Bits bits;
    private final Jumps jumps;
    private final Loops loops;
    private final Commands commands;
    private final Pictures pictures;
    private final Playfields playfields;
    private final BankEnds bankEnds;
    private final Set<String> doors = new HashSet<>();
    private final List<AssemblyLine> included = new ArrayList<>();
    /** The mark of each else that is being compiled, by its first statement, since nested ifs share one. */
    private final IdentityHashMap<Statement, String> elses = new IdentityHashMap<>();

    private int macroDepth;
    private boolean hasVblank;

    private Generator(CheckedProgram program, Liberties liberties) {
        this.program = program;
        this.out = new Output(program.settings().banks());
        this.tables = new Tables(program, out);
        this.context = new Context(
                program,
                out,
                new Values(program, tables::addressOf, liberties.readsTemp1()),
                new Expressions(out, program.names(), liberties.spareTemps()),
                liberties);
        this.assignments = new Assignments(context);
        this.conditions = new Conditions(context);
        this.bits = new Bits(context, conditions);
        this.jumps = new Jumps(context);
        this.loops = new Loops(context);
        this.commands = new Commands(context);
        this.pictures = new Pictures(context);
        this.playfields = new Playfields(context, pictures);
        this.bankEnds = new BankEnds(out);
    }

    /** Compiles a program, as small as it can if asked. The result is of no use if there is then an error. */
    public static Generated generate(CheckedProgram program, boolean small) {
        Generator first = new Generator(program, Liberties.NONE);
        Generated draft = first.run();
        if (!small || program.faults().hasErrors()) {
            return draft;
        }
        Liberties liberties = Liberties.of(draft.code(), program.names(), first.playfields.wantsCalls());
        return liberties.improveOn(draft.code()) ? new Generator(program, liberties).run() : draft;
    }

    private Generated run() {
        lines(program.tree().lines());
        loops.reportUnclosed();
        bankEnds.endProgram();
        out.comesFrom(SourceSpan.GENERATED);
        out.inAppendix(
                program.kernel().kernelBank(),
                () -> program.assembly().kernelParts().forEach(out::add));
        Set<String> entries = new HashSet<>(program.assembly().words());
        entries.addAll(program.names().addressesTaken());
        entries.addAll(List.of(Code.VBLANK, "minikernel"));
        Code code = new Code(out.steps(), entries, doors, program.labels().foreignBanks());
        return new Generated(
                Returns.settle(bankEnds.settle(code, program.faults()), program), pictures.graphics(), included);
    }

    private void lines(List<Line> lines) {
        boolean isEntryPoint = false;
        for (Line line : lines) {
            Label label = line.label();
            if (label != null) {
                comesFrom(label.span());
                String name = program.labels().nameOf(label);
                out.mark(name);
                if (isEntryPoint) {
                    doors.add(Code.DOOR + label.name());
                    out.mark(Code.DOOR + label.name());
                }
                String inAssembly = "." + label.name();
                if (macroDepth == 0
                        && !name.equals(inAssembly)
                        && program.assembly().mentions(inAssembly)) {
                    out.mark(inAssembly);
                }
            }
            line.statements().forEach(this::statement);
            isEntryPoint = macroDepth == 0 && Line.ENTRY_POINT.equals(line.comment());
        }
    }

    /** All that a macro makes counts as coming from its call. */
    private void comesFrom(SourceSpan span) {
        if (macroDepth == 0) {
            out.comesFrom(span);
        }
    }

    private void statement(Statement statement) {
        comesFrom(statement.span());
        if (statement instanceof Assignment.Assign assignment) {
            assignments.assign(assignment.target(), assignment.value());
        } else if (statement instanceof Assignment.AssignDecimal assignment) {
            assignments.assignDecimal(assignment.target(), assignment.value());
        } else if (statement instanceof Assignment.AssignBit assignment) {
            bits.assign(assignment);
        } else if (statement instanceof Flow flow) {
            flow(flow);
        } else if (statement instanceof Command command) {
            commands.compile(command);
        } else if (statement instanceof Graphics.Playfield playfield) {
            playfields.compile(playfield);
        } else if (statement instanceof Graphics block) {
            pictures.compile(block);
        } else if (statement instanceof Table.Data table) {
            tables.place(table);
        } else if (statement instanceof Table.SequentialData table) {
            tables.rewind(table, context.values().pointerOf(table));
        } else if (statement instanceof Inclusion inclusion) {
            inclusion(inclusion);
        } else if (statement instanceof Declaration.Bank bank) {
            bankEnds.startBank(bank);
        } else if (statement instanceof Declaration.Function function) {
            function(function);
        } else if (statement instanceof Declaration.Vblank) {
            vblank(statement.span());
        }
    }

    private void flow(Flow flow) {
        if (flow instanceof Flow.If choice) {
            choose(choice);
        } else if (flow instanceof Flow.For loop) {
            loops.open(loop);
        } else if (flow instanceof Flow.Next next) {
            loops.close(next);
        } else if (flow instanceof Flow.CallMacro call) {
            macroDepth++;
            lines(call.expansion());
            macroDepth--;
        } else {
            jumps.compile(flow);
        }
    }

    private void choose(Flow.If choice) {
        List<Statement> otherwise = choice.otherwise();
        String shared = otherwise.isEmpty() ? null : elses.get(otherwise.get(0));
        if (shared != null) {
            conditions.jump(choice.condition(), false, shared);
            choice.then().forEach(this::statement);
            return;
        }
        String end = out.newMark("endif");
        if (otherwise.isEmpty()) {
            conditions.jump(choice.condition(), false, end);
            choice.then().forEach(this::statement);
        } else {
            String orElse = out.newMark("else");
            elses.put(otherwise.get(0), orElse);
            conditions.jump(choice.condition(), false, orElse);
            choice.then().forEach(this::statement);
            out.jump(end);
            out.mark(orElse);
            otherwise.forEach(this::statement);
        }
        out.mark(end);
    }

    private void inclusion(Inclusion inclusion) {
        Verbatim assembly = program.assembly().textOf(inclusion);
        if (inclusion instanceof Inclusion.Include) {
            included.addAll(assembly.lines());
        } else if (!assembly.lines().isEmpty()) {
            out.add(assembly);
        }
    }

    private void function(Declaration.Function function) {
        out.mark(function.name().text());
        out.add(STA, program.names().kernelVariable("temp1"));
        out.add(STY, program.names().kernelVariable("temp2"));
        context.expressions().setInFunction(true);
        lines(function.body());
        context.expressions().setInFunction(false);
        out.add(new Return(true, 0));
    }

    private void vblank(SourceSpan span) {
        int kernelBank = program.kernel().kernelBank();
        if (hasVblank) {
            program.faults().error(span, "There is already a \"vblank\" routine.", "Join the two into one.");
        } else if (out.bank() == kernelBank) {
            out.mark(Code.VBLANK);
        } else {
            program.faults()
                    .warning(
                            span,
                            "Stock batari Basic never runs a \"vblank\" routine outside the kernel's bank.",
                            "Move it to bank " + kernelBank + ".");
            String start = out.newMark("vblank");
            out.mark(start);
            out.inAppendix(kernelBank, () -> {
                out.mark(Code.VBLANK);
                out.jump(start);
            });
        }
        hasVblank = true;
    }
}
