package dev.woodgrain.codegen.generator.program;

import dev.woodgrain.blocks.check.Problem;
import dev.woodgrain.blocks.project.Id;
import java.util.List;
import java.util.Objects;

/** Stops a build because the game needs more of something than the console has. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Id> blocks;
    private final String remedy;

    /** The first of the blocks gets the blame; with none, the game as a whole does. */
    public Refusal(List<Id> blocks, String cause, String remedy) {
        super(cause);
        this.blocks = blocks;
        this.remedy = remedy;
    }

    public Problem asProblem(Id lastResort) {
        return Problem.error(
                blocks.isEmpty() ? lastResort : blocks.get(0), Objects.requireNonNull(getMessage()), remedy);
    }
}
