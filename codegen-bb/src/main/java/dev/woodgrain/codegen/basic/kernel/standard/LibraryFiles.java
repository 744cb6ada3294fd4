package dev.woodgrain.codegen.basic.kernel.standard;

import dev.woodgrain.codegen.basic.kernel.layout.AssemblyResource;
import dev.woodgrain.codegen.basic.kernel.layout.ScoreFont;
import java.util.Optional;

/** What stands in for the files that come with batari Basic, when a program asks for one by name. */
final class LibraryFiles {
    /** Stands where {@code mul8} and {@code div8} go, if the program's own assembly calls them. */
    static final String ARITHMETIC_MACRO = "wg_public_arithmetic";

    private LibraryFiles() {}

    static Optional<String> text(String name) {
        return switch (name) {
            case "6lives.asm", "6lives_statusbar.asm" ->
                Optional.of(minikernel(name)
                        .with("copies", minikernel("copies.asm").text())
                        .text());
            case "div_mul.asm" -> Optional.of("        " + ARITHMETIC_MACRO);
            case "div_mul16.asm",
                    "fixed_point_math.asm",
                    "pf_drawing.asm",
                    "pf_scrolling.asm",
                    "vcs.h",
                    "macro.h",
                    "2600basic.h" -> Optional.of("");
            default ->
                ScoreFont.inFile(name).map(font -> "        .byte " + String.join("\n        .byte ", font.bytes()));
        };
    }

    private static AssemblyResource minikernel(String name) {
        return AssemblyResource.read(LibraryFiles.class, "minikernels/" + name);
    }
}
