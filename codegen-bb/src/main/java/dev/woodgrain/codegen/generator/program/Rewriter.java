package dev.woodgrain.codegen.generator.program;

import java.util.ArrayList;
import java.util.List;

/** Makes a changed copy of program parts. Whatever a subclass does not handle is copied with its parts rewritten. */
public abstract class Rewriter {
    public Value value(Value value) {
        return value.map(this);
    }

    public Truth truth(Truth truth) {
        return truth.map(this);
    }

    public List<Step> step(Step step) {
        return List.of(step.map(this));
    }

    public List<Step> steps(List<Step> steps) {
        List<Step> rewritten = new ArrayList<>(steps.size());
        steps.forEach(step -> rewritten.addAll(step(step)));
        return rewritten;
    }
}
