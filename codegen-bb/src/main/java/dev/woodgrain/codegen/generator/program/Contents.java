package dev.woodgrain.codegen.generator.program;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Everything that is in some steps, at any depth, in the order in which it stands. */
public final class Contents extends Rewriter {
    private final List<Step> steps = new ArrayList<>();
    private final List<Value> values = new ArrayList<>();
    private final List<Truth> truths = new ArrayList<>();
    private final List<Cell> reads = new ArrayList<>();
    private final List<Cell> writes = new ArrayList<>();

    private Contents() {}

    public static Contents of(List<Step> steps) {
        Contents contents = new Contents();
        contents.steps(steps);
        return contents;
    }

    public static Contents of(Step step) {
        return of(List.of(step));
    }

    public static Contents of(Value value) {
        Contents contents = new Contents();
        contents.value(value);
        return contents;
    }

    public static Contents of(Truth truth) {
        Contents contents = new Contents();
        contents.truth(truth);
        return contents;
    }

    /** The steps, values or truths of one kind. */
    public <T> List<T> all(Class<T> kind) {
        List<T> found = new ArrayList<>();
        // Every pass asks this again and again, and a stream took a twentieth of a build's time.
        for (Object part : partsLike(kind)) {
            if (kind.isInstance(part)) {
                found.add(kind.cast(part));
            }
        }
        return found;
    }

    public boolean has(Class<?> kind) {
        for (Object part : partsLike(kind)) {
            if (kind.isInstance(part)) {
                return true;
            }
        }
        return false;
    }

    /** A cell comes once for each time that it is read. */
    public List<Cell> reads() {
        return reads;
    }

    public List<Cell> writes() {
        return writes;
    }

    /** Each comes once. */
    public List<Value.Table> tables() {
        return Stream.concat(
                        all(Value.Lookup.class).stream().map(Value.Lookup::table),
                        all(Verbatim.class).stream().flatMap(lines -> lines.tables().values().stream()))
                .distinct()
                .toList();
    }

    /** Whether something here has to run even if nothing hangs on its answer. */
    public boolean hasEffects() {
        return has(Step.Call.class) || has(Verbatim.class) || reads.contains(Hardware.STACK_TOP);
    }

    /** The marks that are jumped to or called. */
    public List<Mark> targets() {
        return Stream.concat(all(Step.Jump.class).stream().map(Step.Jump::target), callees().stream())
                .toList();
    }

    public List<Mark> callees() {
        return all(Step.Call.class).stream().map(Step.Call::entry).toList();
    }

    /** The cell that this very step stores into. */
    public static Optional<Cell> writtenBy(Step step) {
        if (step instanceof Step.Assign assign) {
            return Optional.of(assign.target().cell());
        }
        return step instanceof Step.SetFlag set ? Optional.of(set.flag()) : Optional.empty();
    }

    @Override
    public Value value(Value value) {
        values.add(value);
        if (value instanceof Place place) {
            reads.add(place.cell());
        }
        return value.map(this);
    }

    @Override
    public Truth truth(Truth truth) {
        truths.add(truth);
        if (truth instanceof Truth.Flag flag) {
            reads.add(flag.cell());
        }
        return truth.map(this);
    }

    @Override
    public List<Step> step(Step step) {
        steps.add(step);
        writtenBy(step).ifPresent(writes::add);
        if (step instanceof Step.Switch choice) {
            reads.add(choice.selector());
        } else if (step instanceof KernelStep.AddDigitsToScore add) {
            reads.add(add.digits());
        } else if (step instanceof Verbatim lines) {
            reads.addAll(lines.reads());
            writes.addAll(lines.writes());
        }
        step.map(this);
        return List.of();
    }

    /** No copy is wanted, so none is gathered. */
    @Override
    public List<Step> steps(List<Step> inner) {
        inner.forEach(this::step);
        return inner;
    }

    private List<?> partsLike(Class<?> kind) {
        return Step.class.isAssignableFrom(kind) ? steps : Value.class.isAssignableFrom(kind) ? values : truths;
    }
}
