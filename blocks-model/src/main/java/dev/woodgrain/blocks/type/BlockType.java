package dev.woodgrain.blocks.type;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One kind of block, declared once. Toolbox, canvas, searches, checks and the manual all derive from it. */
public final class BlockType {
    private final String id;
    private final Shape shape;
    private final List<Phrase> phrases;
    private final String help;
    private final List<String> otherWords;
    private final List<Map<String, String>> presets;
    private final List<Function<Block, Optional<KernelNeed>>> kernelNeeds;
    private final BinaryOperator<Block> adjustment;

    private BlockType(Builder builder) {
        adjustment = builder.adjustment;
        kernelNeeds = List.copyOf(builder.kernelNeeds);
        id = builder.id;
        shape = builder.shape;
        phrases = List.copyOf(builder.phrases);
        help = builder.help;
        otherWords = builder.otherWords;
        presets = builder.presets.isEmpty() ? List.of(Map.of()) : List.copyOf(builder.presets);
    }

    public static Builder hat(String id) {
        return new Builder(id, Shape.HAT);
    }

    public static Builder statement(String id) {
        return new Builder(id, Shape.STATEMENT);
    }

    public static Builder listener(String id) {
        return new Builder(id, Shape.LISTENER);
    }

    public static Builder cap(String id) {
        return new Builder(id, Shape.CAP);
    }

    public static Builder number(String id) {
        return new Builder(id, Shape.NUMBER);
    }

    public static Builder truth(String id) {
        return new Builder(id, Shape.TRUTH);
    }

    /** What project files call the type, so it must never change. */
    public String id() {
        return id;
    }

    public Shape shape() {
        return shape;
    }

    public String help() {
        return help;
    }

    /** What else people might search for. */
    public List<String> otherWords() {
        return otherWords;
    }

    public boolean isTypeOf(Block block) {
        return block.type().equals(id);
    }

    /** What a block shows, given its choices and its arms. A slot that is not among these has no effect. */
    public List<Part> parts(Block block) {
        List<Part> parts = new ArrayList<>();
        phrases.forEach(phrase -> parts.addAll(phrase.partsFor(block)));
        return parts;
    }

    public List<Slot> slots(Block block) {
        return slotsAmong(parts(block));
    }

    /** What ties a block to one kernel: its type, or the choices that were made in it. */
    public List<KernelNeed> kernelNeeds(Block block) {
        Stream<Optional<KernelNeed>> ofChoices = slots(block).stream()
                .map(slot -> slot instanceof Choice<?> choice ? choice.kernelNeed(block) : Optional.empty());
        return Stream.concat(kernelNeeds.stream().map(need -> need.apply(block)), ofChoices)
                .flatMap(Optional::stream)
                .toList();
    }

    public boolean worksOn(Kernel kernel, Block block) {
        return kernelNeeds(block).stream().allMatch(need -> need.kernel() == kernel);
    }

    /** The block as it is once the user has changed one field, which may change others with it. */
    public Block edited(Block block, String key, String value) {
        return adjustment.apply(block, block.withField(key, value));
    }

    /** The kinds of arm that the user can add, in the order in which they are shown. */
    public List<Arms> arms() {
        return phrases.stream()
                .filter(Phrase::isForTheUserToRepeat)
                .flatMap(phrase -> phrase.arms().stream())
                .toList();
    }

    /** The slots of one arm, counted from 1. */
    public List<Slot> slotsOfArm(Arms arms, int number) {
        return phrases.stream()
                .filter(phrase -> phrase.arms().equals(Optional.of(arms)))
                .flatMap(phrase -> slotsAmong(phrase.arm(number)).stream())
                .toList();
    }

    /** A new block with every field at its first value, and the project's first of anything that it refers to. */
    public Block create(Project project) {
        return create(project, Map.of());
    }

    /** New blocks as the toolbox shows them: one for each preset. */
    public List<Block> offers(Project project) {
        return presets.stream().map(preset -> create(project, preset)).toList();
    }

    private Block create(Project project, Map<String, String> preset) {
        Block block = new Block(Id.fresh(), id, preset, Map.of(), Map.of(), Block.Marks.NONE);
        for (Slot slot : slots(block)) {
            if (slot instanceof Reference reference
                    && !reference.target().choices(project).isEmpty()) {
                block = reference.pointedAt(reference.target().choices(project).get(0), block);
            } else if (slot instanceof Field field && !field.stored(block).isEmpty()) {
                block = block.withField(field.key(), field.stored(block));
            }
        }
        return block;
    }

    private static List<Slot> slotsAmong(List<Part> parts) {
        return parts.stream()
                .filter(Slot.class::isInstance)
                .map(Slot.class::cast)
                .toList();
    }

    @Override
    public String toString() {
        return id;
    }

    /** Collects a declaration. In a label, {@code {key}} stands for a slot and a line break starts a new row. */
    public static final class Builder {
        private final String id;
        private final Shape shape;
        private final List<Phrase> phrases = new ArrayList<>();
        private final List<Map<String, String>> presets = new ArrayList<>();
        private final List<Function<Block, Optional<KernelNeed>>> kernelNeeds = new ArrayList<>();
        private BinaryOperator<Block> adjustment = (before, after) -> after;
        private String help = "";
        private List<String> otherWords = List.of();

        private Builder(String id, Shape shape) {
            this.id = id;
            this.shape = shape;
        }

        public Builder label(String template, Slot... slots) {
            return labelWhen(block -> true, template, slots);
        }

        /** More of the label, for blocks whose choices call for it. */
        public Builder labelWhen(Predicate<Block> shown, String template, Slot... slots) {
            phrases.add(new Phrase(Phrase.parse(template, List.of(slots)), shown, Optional.empty()));
            return this;
        }

        /** More of the label, once for each arm. */
        public Builder labelEach(Arms arms, String template, Slot... slots) {
            phrases.add(new Phrase(Phrase.parse(template, List.of(slots)), block -> true, Optional.of(arms)));
            return this;
        }

        /** A socket for each parameter of the subroutine that is picked, after the parameter's name. */
        public Builder labelArguments(Arms arms, Reference callee, NumberSocket argument) {
            phrases.add(
                    new Phrase(List.of(new Part.ParameterName(callee, 1), argument), block -> true, Optional.of(arms)));
            return this;
        }

        /** On the other kernel the block gives the reason, a whole sentence, and offers to switch. */
        public Builder needs(Kernel kernel, String reason) {
            return needsWhen(block -> true, kernel, reason);
        }

        /** The same, for some of its blocks. The test must cope with fields that have not passed their checks. */
        public Builder needsWhen(Predicate<Block> applies, Kernel kernel, String reason) {
            kernelNeeds.add(block -> Optional.of(new KernelNeed(kernel, reason)).filter(need -> applies.test(block)));
            return this;
        }

        /** A button after the label so far, for the blocks that can be heard in the editor. */
        public Builder playButtonWhen(Predicate<Block> shown) {
            phrases.add(new Phrase(List.of(new Part.PlayButton()), shown, Optional.empty()));
            return this;
        }

        /** Keeps other fields in step with an edited one, given the block before and after the edit. */
        public Builder adjustedBy(BinaryOperator<Block> changed) {
            adjustment = changed;
            return this;
        }

        public Builder help(String text) {
            help = text;
            return this;
        }

        public Builder alsoFoundBy(String... words) {
            otherWords = List.of(words);
            return this;
        }

        /** Puts the block in the toolbox with these fields already set; without any preset it is there once. */
        public Builder preset(Map<String, String> fields) {
            presets.add(fields);
            return this;
        }

        public <O extends Option> Builder presets(Choice<O> choice, List<O> options) {
            options.forEach(option -> preset(Map.of(choice.key(), option.stored())));
            return this;
        }

        public BlockType build() {
            return new BlockType(this);
        }
    }
}
