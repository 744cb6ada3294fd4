package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.basic.code.AssemblyLine;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.kernel.layout.AssemblyResource;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.source.SourceFolder;
import dev.woodgrain.codegen.source.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The program's {@code asm} blocks and the files that it brings in, whole, so that the finished assembly text stands
 * alone. The compiler does not read them as instructions: it only notes which words they mention, to know what it must
 * leave alone.
 */
public final class UserAssembly {
    /** Farther than any branch reaches. */
    private static final int ANY_SIZE = 256;

    private static final Pattern WORD = Pattern.compile("[.\\w]+");
    private static final Pattern MACRO = Pattern.compile("(?im)^[ \\t]++[.#]?mac(?:ro)?[ \\t]++(\\w+)");
    private static final Set<String> MNEMONICS =
            Arrays.stream(Mnemonic.values()).map(Mnemonic::text).collect(Collectors.toUnmodifiableSet());

    private final IdentityHashMap<Inclusion, Op.Verbatim> texts = new IdentityHashMap<>();
    private final List<Op.Verbatim> kernelParts = new ArrayList<>();
    private final Set<String> words = new HashSet<>();
    private final Set<String> macros = new HashSet<>();
    private final Map<String, Integer> labelBanks = new HashMap<>();

    UserAssembly(Outline outline, SourceFolder folder, Kernel kernel, Faults faults) {
        AssemblyFiles files = new AssemblyFiles(folder, kernel, faults);
        for (Outline.Placed<Inclusion> placed : outline.placed(Inclusion.class)) {
            int bank = placed.node() instanceof Inclusion.Include ? 1 : placed.bank();
            texts.put(placed.node(), survey(FallbackLabels.steadied(files.linesOf(placed.node())), bank));
        }
        for (List<AssemblyLine> part : KernelParts.beside(files, kernel, faults)) {
            kernelParts.add(survey(part, kernel.kernelBank()));
        }
        checkMacroCalls(outline, faults);
    }

    /** The files beside the program that take the place of parts of the kernel, for the kernel's bank. */
    public List<Op.Verbatim> kernelParts() {
        return kernelParts;
    }

    public Op.Verbatim textOf(Inclusion inclusion) {
        return Objects.requireNonNull(texts.get(inclusion));
    }

    public boolean mentions(String word) {
        return words.contains(word);
    }

    public Set<String> words() {
        return Collections.unmodifiableSet(words);
    }

    /** The bank of the assembly that has this word in its first column. */
    Optional<Integer> bankOfLabel(String label) {
        return Optional.ofNullable(labelBanks.get(label));
    }

    /** A {@code callmacro} may also name a macro of the assembler's, which takes no notice of capitals. */
    private void checkMacroCalls(Outline outline, Faults faults) {
        if (!outline.all(Flow.CallMacro.class).isEmpty()) {
            noteMacros(AssemblyResource.MACROS.text());
        }
        Set<String> known = new HashSet<>();
        for (Statement statement : outline.all(Statement.class)) {
            if (statement instanceof Declaration.Macro macro) {
                known.add(macro.name().text());
            } else if (statement instanceof Flow.CallMacro call
                    && !known.contains(call.name().text())
                    && !faults.isFull()) {
                String name = call.name().text();
                if (!macros.contains(name.toLowerCase(Locale.ROOT))) {
                    faults.error(
                            call.name().span(),
                            "There is no macro called \"" + name + "\" above this line.",
                            Spelling.remedy(name, known, "Define it first, with \"macro " + name + "\"."));
                }
            }
        }
    }

    private void noteMacros(String text) {
        MACRO.matcher(text).results().forEach(macro -> macros.add(macro.group(1).toLowerCase(Locale.ROOT)));
    }

    private Op.Verbatim survey(List<AssemblyLine> lines, int bank) {
        int size = 0;
        boolean entered = false;
        for (AssemblyLine line : lines) {
            noteMacros(line.text());
            int comment = line.text().indexOf(';');
            Matcher word = WORD.matcher(comment < 0 ? line.text() : line.text().substring(0, comment));
            boolean operationSeen = false;
            while (word.find()) {
                words.add(word.group());
                if (word.start() == 0 || line.text().startsWith(":", word.end())) {
                    labelBanks.putIfAbsent(word.group(), bank);
                    entered = true;
                } else if (!operationSeen) {
                    operationSeen = true;
                    size += MNEMONICS.contains(word.group().toLowerCase(Locale.ROOT)) ? 3 : ANY_SIZE;
                }
            }
        }
        return new Op.Verbatim(lines, Math.min(size, ANY_SIZE), entered);
    }
}
