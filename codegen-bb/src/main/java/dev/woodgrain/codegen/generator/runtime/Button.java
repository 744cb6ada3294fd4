package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.atLeast;
import static dev.woodgrain.codegen.generator.program.Truths.constant;
import static dev.woodgrain.codegen.generator.program.Truths.isClear;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Values.larger;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;

/** A button or switch whose history matters. Every block that asks in one frame gets the same answer. */
public final class Button implements Feature {
    private final String name;
    private final Truth contact;
    private final Cell isDown;
    private final Cell wasDown;
    private final Cell framesHeld;
    private final Cell sinceRelease;
    private final Cell lastGap;
    private boolean countsHolding;
    private boolean countsGaps;

    Button(String name, Truth contact) {
        this.name = name;
        this.contact = contact;
        isDown = Cell.flag(name + " is on");
        wasDown = Cell.flag(name + " was on");
        framesHeld = Cell.number(name + " held");
        sinceRelease = Cell.number(name + " idle");
        lastGap = Cell.number(name + " gap");
    }

    public Truth wasJustPressed() {
        return and(isSet(isDown), isClear(wasDown));
    }

    public Truth wasJustReleased() {
        return and(isClear(isDown), isSet(wasDown));
    }

    public Truth isHeldFor(Value frames) {
        countsHolding = true;
        return atLeast(framesHeld, larger(frames, literal(1)));
    }

    public Truth wasDoubleTappedWithin(Value frames) {
        countsGaps = true;
        return and(wasJustReleased(), atLeast(smaller(frames, literal(Value.BYTE_MASK - 1)), lastGap));
    }

    @Override
    public Stage stage() {
        return Stage.CONTROLS;
    }

    @Override
    public List<Step> setUp() {
        // A switch that is on at power on has not just been switched on.
        return List.of(
                set(isDown, contact),
                set(wasDown, isSet(isDown)),
                assign(framesHeld, 0),
                assign(sinceRelease, Value.BYTE_MASK));
    }

    @Override
    public List<Step> afterPicture() {
        Snippet look = Snippet.of("button", name)
                .with("Contact", contact)
                .with("IsDown", isDown)
                .with("WasDown", wasDown)
                .with("CountsHolding", constant(countsHolding))
                .with("FramesHeld", framesHeld)
                .with("CountsGaps", constant(countsGaps))
                .with("SinceRelease", sinceRelease)
                .with("LastGap", lastGap);
        return section("Watch " + name, look.steps());
    }
}
