package dev.woodgrain.codegen.generator.sprites;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Cast;
import dev.woodgrain.codegen.generator.runtime.Features;
import java.util.List;
import java.util.function.UnaryOperator;

/** A rainbow or noise: a long run of rows, of which a player shows a part that can shift from frame to frame. */
public final class Effect {
    private final Features features;
    private final Cell isOn;
    private final Cell offset;
    private final Cell shimmers;
    private Value frameCount = literal(0);
    private boolean isUsed;

    Effect(Features features, Cast cast, String name) {
        this.features = features;
        isOn = cast.flag("has " + name);
        offset = cast.number(name + " offset");
        shimmers = cast.flag(name + " shimmers");
    }

    List<Step> start(Value rows, boolean shimmer) {
        isUsed = true;
        frameCount = shimmer ? features.frameCount() : frameCount;
        return List.of(assign(offset, rows), set(shimmers, shimmer), set(isOn, true));
    }

    Step stop() {
        return set(isOn, false);
    }

    /** Known once all blocks have asked. */
    boolean isUsed() {
        return isUsed;
    }

    Truth isOn() {
        return isSet(isOn);
    }

    /** Which row comes first now, given what shimmering makes of the count of frames. */
    Value firstRow(UnaryOperator<Value> shimmer) {
        return choose(isSet(shimmers), plus(shimmer.apply(frameCount), offset), offset);
    }
}
