package dev.woodgrain.blocks.type;

import dev.woodgrain.blocks.project.Project;
import java.util.Optional;

/** Any text. */
public record TextField(String key, String initial) implements Field {
    public static TextField named(String key, String initial) {
        return new TextField(key, initial);
    }

    /** This field in an arm of the block, counted from 1. */
    public TextField inArm(int number) {
        return new TextField(key + number, initial);
    }

    @Override
    public Optional<Complaint> check(String value, Project project) {
        return Optional.empty();
    }
}
