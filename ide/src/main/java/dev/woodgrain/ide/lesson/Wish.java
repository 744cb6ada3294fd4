package dev.woodgrain.ide.lesson;

import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.Slot;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A block that the lesson asks for.
 *
 * @param name the end of the key of the sentence that asks for it. Those for its fields add the field's key
 * @param held what goes into its sockets and mouths
 */
record Wish(String name, BlockType type, List<Demand> demands, List<Held> held) {

    /** What one field must be. */
    record Demand(Field field, Predicate<Block> isMet) {}

    record Held(Slot slot, Wish wish) {}

    static Wish of(String name, BlockType type) {
        return new Wish(name, type, List.of(), List.of());
    }

    <O extends Option> Wish with(Choice<O> choice, O option) {
        return where(choice, block -> choice.is(block, option));
    }

    /** A number that a block works out is given the benefit of the doubt. */
    Wish with(NumberSocket socket, int least, int most) {
        return where(socket, block -> {
            Optional<Block> plugged = socket.built(block);
            if (plugged.isPresent() && !MathBlocks.NUMBER.isTypeOf(plugged.get())) {
                return true;
            }
            OptionalInt number =
                    Numerals.parse(plugged.map(MathBlocks.VALUE::stored).orElse(socket.stored(block)));
            return number.isPresent() && number.getAsInt() >= least && number.getAsInt() <= most;
        });
    }

    Wish where(Field field, Predicate<Block> isMet) {
        return new Wish(
                name,
                type,
                Stream.concat(demands.stream(), Stream.of(new Demand(field, isMet)))
                        .toList(),
                held);
    }

    Wish holding(Slot slot, Wish wish) {
        return new Wish(
                name,
                type,
                demands,
                Stream.concat(held.stream(), Stream.of(new Held(slot, wish))).toList());
    }

    /** Whether a block is of the type and has the fields, whatever it holds. */
    boolean isMetBy(Block block) {
        return type.isTypeOf(block) && unmetBy(block).isEmpty();
    }

    List<Demand> unmetBy(Block block) {
        return demands.stream().filter(demand -> !demand.isMet().test(block)).toList();
    }

    /** The first of the blocks of this type that need the fewest changes. */
    Optional<Block> nearestOf(Stream<Block> blocks) {
        return blocks.filter(type::isTypeOf)
                .min(Comparator.comparingInt(block -> unmetBy(block).size()));
    }

    /** The toolbox's block to start from. */
    Block offer(Project project) {
        return nearestOf(type.offers(project).stream()).orElseThrow();
    }
}
