package dev.woodgrain.codegen.basic.kernel.standard;

import dev.woodgrain.codegen.basic.kernel.KernelOption;
import dev.woodgrain.codegen.basic.kernel.KernelSettings;
import dev.woodgrain.codegen.basic.kernel.Program;
import dev.woodgrain.codegen.basic.kernel.Routine;
import dev.woodgrain.codegen.basic.kernel.layout.AssemblyResource;
import dev.woodgrain.codegen.basic.kernel.layout.AssemblyText;
import dev.woodgrain.codegen.basic.kernel.layout.Contents;
import dev.woodgrain.codegen.basic.kernel.layout.ScoreFont;
import dev.woodgrain.codegen.basic.kernel.layout.Table;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The parts of the standard kernel that one program needs. */
final class StandardContents extends Contents {
    private static final Set<Routine> VERTICAL_SCROLLS =
            EnumSet.of(Routine.SCROLL_UP, Routine.SCROLL_DOWN, Routine.SCROLL_UP_TWICE, Routine.SCROLL_DOWN_TWICE);

    private final MemoryMap memory;
    private final GraphicTables graphics;

    StandardContents(KernelSettings settings, Program program, MemoryMap memory, GraphicTables graphics) {
        super(settings, program);
        this.memory = memory;
        this.graphics = graphics;
    }

    @Override
    protected void writeNames(AssemblyText out) {
        memory.names().write(out, Map.of());
        out.define("wg_moves_objects", words.mentions("HMOVE") ? "1" : "0");
        out.define("wg_scrolls", scrolls() ? "1" : "0");
        out.define("wg_has_font", font().isPresent() || words.defines(FONT) ? "1" : "0");
    }

    /** The order matters: the timed loops come first, where no page boundary falls within them. */
    @Override
    protected void writeKernel(AssemblyText out) {
        List<String> files = words.defines(StandardKernel.OWN_PICTURE)
                ? List.of("drawscreen", "own-picture")
                : List.of(
                        "objects",
                        "rows",
                        "hidden-row",
                        "picture-end",
                        "score",
                        "overscan",
                        "drawscreen",
                        "picture-start");
        for (String name : files) {
            out.add("\n" + file(name).text());
        }
        if (settings.constant("debugscore").isPresent()) {
            out.add("\n" + file("debug").text());
        }
    }

    @Override
    protected AssemblyResource startUp() {
        return file("start");
    }

    @Override
    protected Stream<String> sources(Routine routine, int bank) {
        return Stream.concat(super.sources(routine, bank), Library.sources(routine, bank));
    }

    @Override
    protected List<Table> graphics(AssemblyText names) {
        return graphics.tables(program.graphics(), names);
    }

    /** Aligned, so that even a digit above 9 is read from within one page, and takes no longer. */
    @Override
    protected Optional<Table> font() {
        if (words.defines(FONT) || (words.defines("noscore") && !words.mentions(FONT))) {
            return Optional.empty();
        }
        return Optional.of(new Table(FONT, ScoreFont.of(settings).bytes(), ScoreFont.SIZE, 0));
    }

    static AssemblyResource file(String name) {
        return AssemblyResource.read(StandardContents.class, name + ".asm");
    }

    /** Whether the hidden row can come into view. Rows of their own heights allow that only with colours. */
    private boolean scrolls() {
        if (settings.has(KernelOption.PF_HEIGHTS)) {
            return settings.has(KernelOption.PF_COLOURS);
        }
        return words.mentions("playfieldpos")
                || program.banks().stream().anyMatch(bank -> !Collections.disjoint(bank.routines(), VERTICAL_SCROLLS));
    }
}
