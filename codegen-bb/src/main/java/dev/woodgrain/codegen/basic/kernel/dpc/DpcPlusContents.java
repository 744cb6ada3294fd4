package dev.woodgrain.codegen.basic.kernel.dpc;

import dev.woodgrain.codegen.basic.kernel.KernelSettings;
import dev.woodgrain.codegen.basic.kernel.Listing;
import dev.woodgrain.codegen.basic.kernel.Program;
import dev.woodgrain.codegen.basic.kernel.layout.AssemblyResource;
import dev.woodgrain.codegen.basic.kernel.layout.AssemblyText;
import dev.woodgrain.codegen.basic.kernel.layout.Contents;
import dev.woodgrain.codegen.basic.kernel.layout.ScoreFont;
import dev.woodgrain.codegen.basic.kernel.layout.SymbolList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The parts of the DPC+ kernel that one program needs, and the rest of its 32K image. */
final class DpcPlusContents extends Contents {
    private static final String FREE_FOR_GRAPHICS = "wg_free_for_graphics";

    /** The kernel's bytes in which batari Basic keeps the order of the sprites. Ours is in display RAM. */
    private static final String SPARE_BYTES = "SpriteGfxIndex";

    private final SymbolList names;
    private final GraphicsBank graphics;

    DpcPlusContents(KernelSettings settings, Program program, SymbolList names) {
        super(settings, program);
        this.names = names;
        this.graphics = new GraphicsBank(program.graphics(), Voices.areUsed(words) ? Voices.waveforms() : List.of());
    }

    static AssemblyResource file(String name) {
        return AssemblyResource.read(DpcPlusContents.class, name + ".asm");
    }

    @Override
    protected void writeNames(AssemblyText out) {
        names.write(out, keptIncrements());
        Voices.writeNames(words, out);
        graphics.writeNames(out);
        out.define(FREE_FOR_GRAPHICS, String.valueOf(graphics.bytesFree()));
        out.add("\n" + file("macros").text());
    }

    @Override
    protected void writeAhead(AssemblyText out) {
        out.heading("The driver");
        out.add(file("driver").text());
    }

    @Override
    protected void writeKernel(AssemblyText out) {
        out.add(ArmCode.of(words, names.symbols()));
        out.add(file("lines").text());
        if (!words.defines(FONT)) {
            out.add(FONT);
            out.bytes(ScoreFont.of(settings).bytes());
        }
        for (String name : List.of("stray-motions", "picture", "score", "drawscreen")) {
            out.add("\n" + file(name).text());
        }
    }

    @Override
    protected AssemblyResource startUp() {
        return file("start");
    }

    @Override
    protected void writeBehind(AssemblyText out) {
        out.heading("Graphics");
        out.instruction("ORG $7000");
        graphics.write(out);
        out.heading("The pitch of each note");
        out.instruction("ORG $8000");
        Voices.writeNotes(words, out);
    }

    @Override
    protected Optional<Listing.Bank> graphicsBank() {
        return Optional.of(new Listing.Bank(0, FREE_FOR_GRAPHICS, graphics.programBytes(), 0));
    }

    /**
     * The kernel must write each increment anew for every frame, and cannot read it back. So the register's name is
     * given to a byte of RAM instead, unless the program points that fetcher at data of its own and reads it.
     */
    private Map<String, Integer> keptIncrements() {
        Map<String, Integer> kept = new HashMap<>();
        int first = Objects.requireNonNull(names.symbols().get(SPARE_BYTES)).value();
        for (int fetcher = 0; fetcher < MemoryMap.FETCHERS; fetcher++) {
            String increment = "DF" + fetcher + "FRACINC";
            boolean isBorrowed =
                    words.mentions("DF" + fetcher + "FRACDATA") && words.mentions("DF" + fetcher + "FRACLOW");
            if (words.mentions(increment) && !isBorrowed && !words.mentions(SPARE_BYTES)) {
                kept.put(increment, first + fetcher);
            }
        }
        return kept;
    }
}
