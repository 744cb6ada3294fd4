package dev.woodgrain.codegen.generator.motion;

import static dev.woodgrain.codegen.generator.program.Values.lookUp;

import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;

/** Directions, which count sixteenths of a turn clockwise from up. */
final class Heading {
    // The bits of a way. An odd direction goes half as far along one of its axes.
    static final int ACROSS = 0;
    static final int DOWN = 1;
    static final int HALF_ACROSS = 2;
    static final int HALF_DOWN = 3;
    static final int UP = 6;
    static final int LEFT = 7;

    private static final List<Integer> WAYS =
            List.of(0x42, 0x47, 0x43, 0x4B, 0x01, 0x0B, 0x03, 0x07, 0x02, 0x87, 0x83, 0x8B, 0x81, 0xCB, 0xC3, 0xC7);

    private Heading() {}

    static Value wayOf(Value sixteenths) {
        return lookUp("ways", WAYS, sixteenths);
    }
}
