package dev.woodgrain.codegen.generator.vox;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.when;

import dev.woodgrain.blocks.project.VoxSettings;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import java.util.List;

/** Saves and loads bytes in the memory of an AtariVox or a SaveKey. Either takes half of the time that a frame has. */
public final class Memory implements Feature {
    private final Features features;
    private final VoxSettings settings;
    private final Cell slot = Cell.number("memory slot");
    private final Cell value = Cell.number("memory byte");
    private final Cell loading = Cell.number("loading");
    private final Cell used = Cell.flag("memory used");
    private final Mark transfer = new Mark("memory transfer");
    private final Mark save = new Mark("save slot");

    private Memory(Features features) {
        this.features = features;
        settings = VoxSettings.of(features.project());
    }

    public static Memory in(Features features) {
        return features.link(Memory.class, "", () -> new Memory(features));
    }

    /** How many slots are the game's. Any other is left alone, since it is another game's. */
    public int slots() {
        return settings.slots();
    }

    public List<Step> save(Value newValue, Value slotNumber) {
        return List.of(assign(value, newValue), assign(slot, slotNumber), ifOwned(List.of(new Step.Call(save))));
    }

    public List<Step> load(Value slotNumber, Place target) {
        return List.of(
                assign(slot, slotNumber),
                ifOwned(List.of(
                        when(wasUsedThisFrame(), features.nextFrame()),
                        assign(value, 0),
                        assign(loading, 1),
                        new Step.Call(transfer),
                        when(Truths.not(Truths.equal(loading, 0)), assign(target, value)))));
    }

    Truth wasUsedThisFrame() {
        return Truths.isSet(used);
    }

    @Override
    public Stage stage() {
        return Stage.SPEECH;
    }

    @Override
    public List<Step> setUp() {
        return afterPicture();
    }

    @Override
    public List<Step> afterPicture() {
        return List.of(Steps.set(used, false));
    }

    @Override
    public List<Routine> routines() {
        Step driver = Assembly.of("memory-slot")
                .with("Address", settings.address())
                .changing("Slot", slot)
                .changing("Byte", value)
                .changing("Loading", loading)
                .step();
        return List.of(
                Routine.returning(
                        save,
                        "Save in a frame of its own, and let the memory write during the next picture",
                        false,
                        List.of(
                                features.nextFrame(),
                                assign(loading, 0),
                                new Step.Call(transfer),
                                features.nextFrame())),
                Routine.returning(
                        transfer,
                        "Save or load one slot of the memory",
                        false,
                        List.of(Steps.set(used, true), driver)));
    }

    private Step ifOwned(List<Step> steps) {
        return when(slots() > Value.BYTE_MASK ? Truths.TRUE : Truths.less(slot, slots()), steps);
    }
}
