package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.syntax.BasicProgram;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.source.SourceFolder;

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
        Outline outline = new Outline(tree);
        Settings settings = new Settings(outline, faults);
        checkBanks(outline, settings.banks(), faults);
        Kernel kernel = settings.newKernel();
        UserAssembly assembly = new UserAssembly(outline, folder, kernel, faults);
        Labels labels = new Labels(outline, assembly, faults);
        Names names = new Names(outline, kernel, labels, assembly, faults);
        return new CheckedProgram(tree, outline, settings, kernel, assembly, labels, names, faults);
    }

    private static void checkBanks(Outline outline, int banks, Faults faults) {
        int current = 1;
        for (Declaration.Bank bank : outline.all(Declaration.Bank.class)) {
            int number = bank.number();
            if (number < 1 || number > banks) {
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
