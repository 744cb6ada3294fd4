package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.basic.code.AssemblyLine;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.source.SourceFolder;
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
    private static final Set<String> MNEMONICS =
            Arrays.stream(Mnemonic.values()).map(Mnemonic::text).collect(Collectors.toUnmodifiableSet());

    private final IdentityHashMap<Inclusion, Op.Verbatim> texts = new IdentityHashMap<>();
    private final List<Op.Verbatim> kernelParts = new ArrayList<>();
    private final Set<String> words = new HashSet<>();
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

    private Op.Verbatim survey(List<AssemblyLine> lines, int bank) {
        int size = 0;
        boolean entered = false;
        for (AssemblyLine line : lines) {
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
