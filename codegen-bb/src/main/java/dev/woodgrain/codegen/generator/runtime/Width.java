package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.hex;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;

/** The width of a missile or the ball, kept as the bits that its register takes. */
public interface Width {
    /** Two pixels. */
    int FIRST_BITS = 0x10;

    Cell widthBits();

    /** Whatever must follow a change of the bits. */
    List<Step> applyWidth();

    default Value pixels() {
        return lookUp("widths", List.of(1, 2, 4, 8), dividedBy(widthBits(), FIRST_BITS));
    }

    default List<Step> setPixels(Value pixels) {
        Preparation first = new Preparation();
        Value wanted = first.hold(pixels);
        Value bits = choose(
                less(wanted, 4),
                choose(less(wanted, 2), hex(0x00), hex(0x10)),
                choose(less(wanted, 8), hex(0x20), hex(0x30)));
        first.add(Steps.assign(widthBits(), bits));
        return first.then(applyWidth());
    }
}
