package dev.woodgrain.blocks.type;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import java.util.Optional;

/**
 * A pointed socket. While no block covers it, it is an empty hole that counts as false, or, if it has a switch, shows
 * "true" or "false" to click on.
 */
public record TruthSocket(String key, boolean hasSwitch) implements Socket, Field {
    public static TruthSocket named(String key) {
        return new TruthSocket(key, false);
    }

    public TruthSocket withSwitch() {
        return new TruthSocket(key, true);
    }

    /** This socket in an arm of the block, counted from 1. */
    public TruthSocket inArm(int number) {
        return new TruthSocket(key + number, hasSwitch);
    }

    public boolean switchedOn(Block block) {
        return hasSwitch && Boolean.parseBoolean(stored(block));
    }

    @Override
    public Shape takes() {
        return Shape.TRUTH;
    }

    @Override
    public String initial() {
        return hasSwitch ? "true" : "";
    }

    @Override
    public Optional<Complaint> check(String value, Project project) {
        return hasSwitch ? Checkbox.checkTruth(value) : Optional.empty();
    }
}
