package dev.woodgrain.codegen.generator.program;

import dev.woodgrain.blocks.check.Problem;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Id;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Stops a build because the game needs more of something than the console has. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Id> blocks;
    private final String remedy;
    private final transient Optional<Edit> fix;

    /** The first of the blocks gets the blame; with none, the game as a whole does. */
    public Refusal(List<Id> blocks, String cause, String remedy) {
        this(blocks, cause, remedy, Optional.empty());
    }

    private Refusal(List<Id> blocks, String cause, String remedy, Optional<Edit> fix) {
        super(cause);
        this.fix = fix;
        this.blocks = blocks;
        this.remedy = remedy;
    }

    public Refusal fixedBy(Edit edit) {
        return new Refusal(blocks, cause(), remedy, Optional.of(edit));
    }

    public Problem asProblem(Id lastResort) {
        return new Problem(blocks.isEmpty() ? lastResort : blocks.get(0), true, cause(), remedy, fix);
    }

    private String cause() {
        return Objects.requireNonNull(getMessage());
    }
}
