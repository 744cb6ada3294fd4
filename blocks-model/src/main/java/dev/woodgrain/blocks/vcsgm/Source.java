package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.blocks.type.Range;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * A block that is being translated, and where it lies. A field that is missing has the value that a new block has.
 *
 * @param holder the block that it lies directly in
 * @param top the event or the definition that it runs under
 */
record Source(Original block, Optional<Original> holder, Original top, Translator game) {
    /** Starts one of Woodgrain's blocks. */
    Draft to(BlockType type) {
        return new Draft(this, Block.of(type.id()));
    }

    /** For a rule that has worked its block out by itself. */
    Draft is(Block made) {
        return new Draft(this, made);
    }

    /** A comment stands for none. */
    Draft is(List<Block> made) {
        return made.isEmpty()
                ? is(Statements.comment("Nothing is left to do here"))
                : is(made.get(0)).then(made.subList(1, made.size()));
    }

    Stock stock() {
        return game.stock();
    }

    Census census() {
        return game.census();
    }

    Additions additions() {
        return game.additions();
    }

    /** Another block, in this one's place. */
    Source as(Original other) {
        return new Source(other, holder, top, game);
    }

    /** For copies, which get the block's marks when they take its place. */
    Source unmarked() {
        return as(new Original(block.type(), block.fields(), block.values(), block.bodies(), Block.Marks.NONE));
    }

    String field(String name, String usual) {
        return block.field(name).isBlank() ? usual : block.field(name).strip();
    }

    boolean says(String name, String value) {
        return field(name, "").equalsIgnoreCase(value);
    }

    boolean isTicked(String name, boolean usual) {
        return Boolean.parseBoolean(field(name, Boolean.toString(usual)));
    }

    int integer(String name, int usual) {
        return Numerals.parse(field(name, Integer.toString(usual))).orElseThrow(() -> noSuchChoice(name));
    }

    /** Which of the words a field holds. A missing one holds the first. */
    int indexOf(String name, String... words) {
        return IntStream.range(0, words.length)
                .filter(index -> words[index].equalsIgnoreCase(field(name, words[0])))
                .findFirst()
                .orElseThrow(() -> noSuchChoice(name));
    }

    Sprite sprite(String name) {
        Sprite found = block.sprite(name).orElseThrow(() -> noSuchChoice(name));
        if (game.cannotDraw(found)) {
            throw new NoEqual("The standard kernel cannot draw " + found.label()
                    + " together with the players’ row colours, or with no blank lines.");
        }
        return found;
    }

    /** The sprite whose variable has this name. */
    static Optional<Sprite> spriteIn(String variable) {
        return Sprite.ALL.stream()
                .filter(sprite -> variable.toLowerCase(Locale.ROOT).contains(Original.wordFor(sprite)))
                .findFirst();
    }

    boolean has(String socket) {
        return block.values().containsKey(socket);
    }

    /** What a socket holds, if that is known before the game runs. Some sockets were once fields. */
    OptionalInt fixed(String socket) {
        Original value = block.values().get(socket);
        if (value == null) {
            return OptionalInt.of(integer(socket, 0));
        }
        if (value.marks().equals(Block.Marks.NONE) && value.type().endsWith("_select")) {
            return Numerals.parse(value.field("VAR"));
        }
        return Sums.fixed(number(socket, 0));
    }

    /** What a socket holds as a byte. An empty one holds the usual number. */
    Block number(String socket, int usual) {
        Block number = bigNumber(socket, usual);
        OptionalInt fixed = Sums.fixed(number);
        return fixed.isPresent() && !Range.BYTE.contains(fixed.getAsInt())
                ? Sums.of(fixed.getAsInt() & Yaml.LAST_BYTE)
                : number;
    }

    Block bigNumber(String socket, int usual) {
        return value(socket).map(additions()::asNumber).orElseGet(() -> Sums.of(integer(socket, usual)));
    }

    /** What a socket holds as a condition: any number but 0 is true. */
    Block truth(String socket, boolean usual) {
        return value(socket).map(Sums::asTruth).orElseGet(() -> Sums.of(usual));
    }

    Optional<Block> value(String socket) {
        return Optional.ofNullable(block.values().get(socket)).map(value -> game.value(inner(value)));
    }

    List<Block> body(String name) {
        return game.statements(block.bodies().getOrDefault(name, List.of()).stream()
                .map(this::inner)
                .toList());
    }

    NoEqual noSuchChoice(String name) {
        return new NoEqual("Woodgrain has no equal of its choice “" + field(name, "") + "”.");
    }

    private Source inner(Original held) {
        return new Source(held, Optional.of(block), top, game);
    }
}
