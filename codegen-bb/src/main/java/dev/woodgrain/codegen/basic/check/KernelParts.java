package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.basic.code.AssemblyLine;
import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.kernel.KernelOption;
import dev.woodgrain.codegen.basic.kernel.standard.StandardKernel;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** In batari Basic, a file beside the program takes the place of the kernel's file of that name. */
final class KernelParts {
    private static final String FONT = "score_graphics.asm";
    private static final String PICTURE = "std_kernel.asm";
    private static final int PICTURE_IN_4K = 0x34;
    private static final List<String> NOT_REPLACED = List.of(
            "std_overscan.asm", "std_routines.asm", "startup.asm", "pf_drawing.asm", "pf_scrolling.asm", "banksw.asm");
    private static final Pattern ORIGIN = Pattern.compile("(?i)\\s++\\.?r?org\\s");

    private KernelParts() {}

    /** The lines of each such file, ready to stand anywhere in the kernel's bank. */
    static List<List<AssemblyLine>> beside(AssemblyFiles files, Kernel kernel, Faults faults) {
        List<List<AssemblyLine>> parts = new ArrayList<>();
        List<String> ignored = new ArrayList<>(NOT_REPLACED);
        if (kernel instanceof StandardKernel) {
            if (kernel.settings().has(KernelOption.PF_HEIGHTS)) {
                // Our tables of heights have another form than that file reads.
                ignored.add(PICTURE);
            } else {
                // Its timing depends on where in a page it starts.
                int start = kernel.settings().cartridge().isBanked() ? 0 : PICTURE_IN_4K;
                add(" ds [" + start + " - *] & 255\n" + StandardKernel.OWN_PICTURE, files.beside(PICTURE), parts);
            }
            // The sixteen digits must lie in one page.
            add(" IF [* & 255] > 128\n ALIGN 256\n ENDIF", files.beside(FONT), parts);
        } else {
            ignored = List.of(FONT, "DPCplus_kernel.asm", "DPCstartup.asm");
        }
        for (String name : ignored) {
            files.beside(name).stream()
                    .findFirst()
                    .ifPresent(line -> faults.warning(
                            line.span(),
                            "Stock batari Basic puts this file in place of its own, but Woodgrain does not.",
                            "If the game needs what was changed in it, move that into an \"asm\" block."));
        }
        return parts;
    }

    /** The file's own {@code ORG} lines are for another layout of the ROM. */
    private static void add(String opening, List<AssemblyLine> file, List<List<AssemblyLine>> parts) {
        if (!file.isEmpty()) {
            parts.add(Stream.concat(
                            opening.lines()
                                    .map(text ->
                                            new AssemblyLine(text, file.get(0).span())),
                            file.stream()
                                    .filter(line -> !ORIGIN.matcher(line.text()).lookingAt()))
                    .toList());
        }
    }
}
