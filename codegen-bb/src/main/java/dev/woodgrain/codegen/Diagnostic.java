package dev.woodgrain.codegen;

import dev.woodgrain.blocks.check.Problem;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.source.SourceFault;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An error or a warning: where it is, what is wrong and how to mend it, in whole sentences for the user. */
public final class Diagnostic {
    private final boolean error;
    private final @Nullable Id block;
    private final @Nullable SourceSpan span;
    private final String cause;
    private final String remedy;
    private final Optional<Edit> fix;

    private Diagnostic(
            boolean error,
            @Nullable Id block,
            @Nullable SourceSpan span,
            String cause,
            String remedy,
            Optional<Edit> fix) {
        this.error = error;
        this.block = block;
        this.span = span;
        this.cause = cause;
        this.remedy = remedy;
        this.fix = fix;
    }

    static Diagnostic of(Problem problem) {
        return new Diagnostic(
                problem.stopsBuild(), problem.block(), null, problem.cause(), problem.remedy(), problem.fix());
    }

    static Diagnostic of(SourceFault fault) {
        return new Diagnostic(fault.isError(), null, fault.span(), fault.cause(), fault.remedy(), Optional.empty());
    }

    /** Only an error stops a build. */
    public boolean isError() {
        return error;
    }

    /** The id of the block at fault, as the project file has it. */
    public Optional<String> blockId() {
        return Optional.ofNullable(block).map(Id::value);
    }

    /** The place in a text file, as {@code file:line:column}. */
    public Optional<String> position() {
        return span().map(SourceSpan::toString);
    }

    public String cause() {
        return cause;
    }

    public String remedy() {
        return remedy;
    }

    /** Internal: an edit of the project that mends it. */
    public Optional<Edit> fix() {
        return fix;
    }

    /** Internal: the parts of {@link #position()}. */
    public Optional<SourceSpan> span() {
        return Optional.ofNullable(span);
    }

    @Override
    public String toString() {
        String place = position().or(() -> blockId().map(id -> "block " + id)).orElseThrow();
        return place + ": " + cause + " " + remedy;
    }
}
