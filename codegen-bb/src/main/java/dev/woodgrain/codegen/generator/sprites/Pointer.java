package dev.woodgrain.codegen.generator.sprites;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.constant;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;

/** Where the kernel finds the picture of player 0 or 1, or the colours of its rows. */
record Pointer(Place low, Place high) {
    static Pointer toPicture(int player) {
        return new Pointer(
                Hardware.named("player" + player + "pointerlo"), Hardware.named("player" + player + "pointerhi"));
    }

    static Pointer toColours(int player) {
        Cell low = Hardware.named("player" + player + "color");
        return new Pointer(low, new Place.Item(low, literal(1)));
    }

    static Pointer spare(String name) {
        return new Pointer(Cell.number(name + " low"), Cell.number(name + " high"));
    }

    List<Step> copyTo(Pointer other) {
        return List.of(assign(other.low, low), assign(other.high, high));
    }

    /** The standard kernel's tables never cross a page. */
    List<Step> advance(Value bytes, Screen screen) {
        Preparation first = new Preparation();
        Value held = first.hold(bytes);
        return first.then(
                assign(low, plus(low, held)),
                when(and(constant(screen.isDpcPlus()), less(low, held)), increase(high, 1)));
    }
}
