package dev.woodgrain.codegen.basic.generate;

import dev.woodgrain.codegen.basic.code.AssemblyLine;
import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.kernel.Graphic;
import java.util.List;

/**
 * A compiled program, before it is optimised and linked.
 *
 * @param included the files that go ahead of the program
 */
public record Generated(Code code, List<Graphic> graphics, List<AssemblyLine> included) {
    public Generated with(Code other) {
        return new Generated(other, graphics, included);
    }
}
