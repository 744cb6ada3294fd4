package dev.woodgrain.blocks.type;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import java.util.Optional;

/** A box to tick, kept as "true" or "false". */
public record Checkbox(String key, boolean tickedAtFirst) implements Field {
    public static Checkbox named(String key) {
        return new Checkbox(key, false);
    }

    public Checkbox ticked() {
        return new Checkbox(key, true);
    }

    public boolean in(Block block) {
        return Boolean.parseBoolean(stored(block));
    }

    @Override
    public String initial() {
        return Boolean.toString(tickedAtFirst);
    }

    @Override
    public String shown(Block block, Project project) {
        return in(block) ? "☑" : "☐";
    }

    @Override
    public Optional<Complaint> check(String value, Project project) {
        return checkTruth(value);
    }

    static Optional<Complaint> checkTruth(String value) {
        return value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false")
                ? Optional.empty()
                : Optional.of(new Complaint("“" + value + "” is neither true nor false.", "Click it to choose one."));
    }
}
