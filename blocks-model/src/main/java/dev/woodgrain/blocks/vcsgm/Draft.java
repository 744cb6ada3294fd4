package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.Reference;
import dev.woodgrain.blocks.type.TextField;
import dev.woodgrain.blocks.type.TruthSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One of Woodgrain's blocks, as a rule fills it in. Each step names what it takes, and then where that goes. */
final class Draft {
    private final Source from;
    private final List<Block> above = new ArrayList<>();
    private final List<Block> below = new ArrayList<>();
    private Block block;

    Draft(Source from, Block block) {
        this.from = from;
        this.block = block;
    }

    Block block() {
        return block;
    }

    /** With those that go above and below it. */
    List<Block> blocks() {
        return Stream.of(above, List.of(block), below).flatMap(List::stream).toList();
    }

    Draft after(Draft earlier) {
        above.addAll(earlier.blocks());
        return this;
    }

    Draft then(Draft later) {
        below.addAll(later.blocks());
        return this;
    }

    Draft then(List<Block> later) {
        below.addAll(later);
        return this;
    }

    /** Chooses an option, picks something by its name, or types a value. */
    Draft set(Field field, Object value) {
        block = Sums.with(block, field, value);
        return this;
    }

    Draft put(NumberSocket socket, Block number) {
        block = Sums.with(block, socket, number);
        return this;
    }

    Draft put(TruthSocket socket, Block truth) {
        block = Sums.with(block, socket, truth);
        return this;
    }

    Draft put(Body body, List<Block> blocks) {
        block = block.withBody(body.key(), blocks);
        return this;
    }

    Draft number(String name, NumberSocket socket) {
        return number(name, 0, socket);
    }

    Draft number(String name, int usual, NumberSocket socket) {
        return put(socket, from.number(name, usual));
    }

    Draft integer(String name, int usual, Field field) {
        return set(field, from.integer(name, usual));
    }

    Draft truth(String name, TruthSocket socket) {
        return put(socket, from.truth(name, false));
    }

    Draft text(String name, TextField field) {
        return set(field, from.block().field(name));
    }

    Draft tick(String name, boolean usual, Checkbox box) {
        return set(box, from.isTicked(name, usual));
    }

    /** The words stand for the list's options, in its order. */
    Draft choice(String name, Choice<?> choice, String... words) {
        return set(choice, choice.options().get(from.indexOf(name, words)));
    }

    /** The options are found by their words in small letters, and that of a missing field by no word. */
    Draft pick(String name, Choice<?> choice, Map<String, ? extends Option> options) {
        Option option = options.get(from.field(name, "").toLowerCase(Locale.ROOT));
        return set(choice, Optional.ofNullable(option).orElseThrow(() -> from.noSuchChoice(name)));
    }

    Draft sprite(String name, Choice<Sprite> choice) {
        return set(choice, from.sprite(name));
    }

    Draft variable(Reference reference) {
        return set(reference, from.game().variable(from.field("VAR", "item")));
    }

    /** A field that picks an asset by its ID. */
    Draft asset(String name, Shelf<?> shelf, Reference reference) {
        return set(reference, shelf.get(from.integer(name, shelf.firstId())));
    }

    /** A socket that picks an asset by its ID. */
    Draft place(String name, Shelf<?> shelf, NumberSocket socket) {
        return put(socket, shelf.placeOf(from.number(name, 0), 0));
    }

    /** The mouth of a block that has one. */
    Draft body(Body body) {
        return put(body, from.body("DO"));
    }

    /** Notes how the block differs from what it was. */
    Draft differs(boolean does, String how) {
        block = does ? Imported.differing(block, how) : block;
        return this;
    }
}
