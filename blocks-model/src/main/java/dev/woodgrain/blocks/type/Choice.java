package dev.woodgrain.blocks.type;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A dropdown with fixed options. */
public record Choice<O extends Option>(String key, List<O> options, O first) implements Field {
    public static <O extends Option> Choice<O> of(String key, O[] options) {
        return of(key, List.of(options));
    }

    public static <O extends Option> Choice<O> of(String key, List<O> options) {
        return new Choice<>(key, options, options.get(0));
    }

    public Choice<O> startingAt(O option) {
        return new Choice<>(key, options, option);
    }

    /** The chosen option, of a block that has passed its checks. */
    public O in(Block block) {
        return find(stored(block)).orElseThrow();
    }

    public boolean is(Block block, O option) {
        return stored(block).equalsIgnoreCase(option.stored());
    }

    @Override
    public String initial() {
        return first.stored();
    }

    @Override
    public String shown(Block block, Project project) {
        return find(stored(block)).map(Option::label).orElse(stored(block));
    }

    @Override
    public Optional<Complaint> check(String value, Project project) {
        return find(value).isPresent()
                ? Optional.empty()
                : Optional.of(new Complaint(
                        "“" + value + "” is not one of this block’s choices.", "Pick one from its list."));
    }

    /** The socket that the chosen option brings with it, if any. */
    public Optional<NumberSocket> socket(Block block) {
        return find(stored(block)).flatMap(option -> option.socket(key));
    }

    /** The colour of the chosen option, if it has one. */
    public OptionalInt rgb(Block block) {
        return find(stored(block)).map(Option::rgb).orElse(OptionalInt.empty());
    }

    Optional<KernelNeed> kernelNeed(Block block) {
        return find(stored(block)).flatMap(Option::kernelNeed);
    }

    private Optional<O> find(String value) {
        return options.stream()
                .filter(option -> option.stored().equalsIgnoreCase(value))
                .findFirst();
    }
}
