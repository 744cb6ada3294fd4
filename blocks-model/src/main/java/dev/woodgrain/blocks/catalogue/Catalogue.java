package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Shape;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks block types up. A project may hold types that are not here; they are kept, shown and not built. */
public final class Catalogue {
    private static final Map<String, Entry> ENTRIES = Stream.of(Category.values())
            .flatMap(category -> category.types().stream().map(type -> new Entry(type, category)))
            .collect(Collectors.toUnmodifiableMap(entry -> entry.type().id(), entry -> entry));

    private record Entry(BlockType type, Category category) {}

    private Catalogue() {}

    /** In the toolbox's order. */
    public static List<BlockType> types() {
        return Stream.of(Category.values())
                .flatMap(category -> category.types().stream())
                .toList();
    }

    public static Optional<BlockType> typeOf(Block block) {
        return Optional.ofNullable(ENTRIES.get(block.type())).map(Entry::type);
    }

    public static Optional<Category> categoryOf(Block block) {
        return Optional.ofNullable(ENTRIES.get(block.type())).map(Entry::category);
    }

    public static boolean hasShape(Block block, Shape shape) {
        return typeOf(block).filter(type -> type.shape() == shape).isPresent();
    }

    /** The blocks of a stack that become part of the game: all under a hat, and under none only the listeners. */
    public static List<Block> built(Stack stack) {
        boolean underHat = hasShape(stack.top(), Shape.HAT);
        if (underHat && stack.top().marks().disabled()) {
            return List.of();
        }
        return stack.blocks().stream()
                .filter(block -> !block.marks().disabled() && (underHat || hasShape(block, Shape.LISTENER)))
                .toList();
    }
}
