package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.kernel.KernelOption;
import dev.woodgrain.codegen.basic.syntax.BasicProgram;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import dev.woodgrain.codegen.basic.syntax.printer.ExpressionPrinter;
import dev.woodgrain.codegen.source.SourceFolder;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A program with its settings read and its names and labels gathered. Errors so far are among the faults. */
public record CheckedProgram(
        BasicProgram tree,
        Outline outline,
        Settings settings,
        Kernel kernel,
        UserAssembly assembly,
        Labels labels,
        Names names,
        Faults faults) {

    public static CheckedProgram of(BasicProgram tree, SourceFolder folder, Faults faults) {
        Settings settings = new Settings(new Outline(tree, 1), faults);
        Outline outline = new Outline(tree, settings.banks());
        checkBanks(outline, settings, faults);
        Kernel kernel = settings.newKernel();
        if (kernel.settings().has(KernelOption.PF_COLOURS) && kernel.settings().has(KernelOption.PF_HEIGHTS)) {
            checkOnlyLists(outline, faults);
        }
        UserAssembly assembly = new UserAssembly(outline, folder, kernel, faults);
        Labels labels = new Labels(outline, assembly, faults);
        Names names = new Names(outline, kernel, labels, assembly, faults);
        return new CheckedProgram(tree, outline, settings, kernel, assembly, labels, names, faults);
    }

    /** With both colours and heights, the kernel has time to read only one list of each, from its second row on. */
    private static void checkOnlyLists(Outline outline, Faults faults) {
        Map<Graphics.Kind, List<String>> firsts = new EnumMap<>(Graphics.Kind.class);
        for (Graphics.Rows block : outline.all(Graphics.Rows.class)) {
            List<String> rows = block.rows().stream()
                    .skip(1)
                    .map(ExpressionPrinter::assemblerText)
                    .toList();
            if (block.kind() != Graphics.Kind.LIVES
                    && !firsts.computeIfAbsent(block.kind(), unused -> rows).equals(rows)) {
                faults.error(
                        block.span(),
                        "With both pfcolors and pfheights, a program can have only one list of each.",
                        "Make this list like the first, or do without one of the two options.");
            }
        }
    }

    private static void checkBanks(Outline outline, Settings settings, Faults faults) {
        int banks = settings.banks();
        int current = 1;
        for (Declaration.Bank bank : outline.all(Declaration.Bank.class)) {
            int number = bank.number();
            if (settings.isDpcPlus() && number == banks + 1) {
                faults.warning(
                        bank.span(),
                        "On DPC+, bank 7 holds the graphics, and no code can run there. What follows goes into bank 6.",
                        "Remove this line.");
            } else if (number < 1 || number > banks) {
                faults.error(
                        bank.span(),
                        "This cartridge has " + (banks == 1 ? "only one bank" : banks + " banks")
                                + ", so there is no bank " + number + ".",
                        "Choose a larger one with \"set romsize\": 8k has 2 banks, 16k has 4 and 32k has 8.");
            } else if (number < current || (number == current && number > 1)) {
                faults.error(
                        bank.span(),
                        "Bank " + number + " cannot start after bank " + current + " has.",
                        "Write each bank once, in rising order.");
            } else if (number > current + 1) {
                faults.stockRefuses(
                        bank.span(), "a program that skips a bank", "Add \"bank " + (number - 1) + "\" above.");
            }
            current = Math.max(current, number);
        }
    }
}
