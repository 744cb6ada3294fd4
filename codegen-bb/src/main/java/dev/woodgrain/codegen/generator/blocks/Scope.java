package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.check.Problem;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.blocks.type.Reference;
import dev.woodgrain.blocks.type.TruthSocket;
import dev.woodgrain.codegen.basic.syntax.Radix;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Occurrence;
import dev.woodgrain.codegen.generator.sprites.Actor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;

/**
 * Where a block stands, and the way to the meanings of the blocks inside it.
 *
 * @param top the top block of its stack
 * @param exit what ends the stack early
 * @param loopEnd the mark after the nearest loop around it
 * @param rounds how often the loops around it go round, as far as that is known, and up to 256
 */
record Scope(Game game, Block top, List<Step> exit, Optional<Mark> loopEnd, int rounds) {
    private static final int MANY_ROUNDS = 256;

    Scope(Game game, Block top, List<Step> exit) {
        this(game, top, exit, Optional.empty(), 1);
    }

    Features features() {
        return game.features();
    }

    boolean isDpcPlus() {
        return features().isDpcPlus();
    }

    Scope inLoop(Mark end, int times) {
        return new Scope(game, top, exit, Optional.of(end), Math.max(1, Math.min(MANY_ROUNDS, rounds * times)));
    }

    /** Whether the stack runs by way of a call, as subroutines and listeners that stand alone do. */
    boolean isCalled() {
        return !EventBlocks.ON.isTypeOf(top);
    }

    List<Step> steps(List<Block> blocks) {
        return blocks.stream()
                .filter(block -> !block.marks().disabled())
                .<Step>map(block -> new Step.FromBlock(
                        block.id(),
                        Steps.inOrder(
                                note(block),
                                SubroutineSteps.functionsIn(block, this),
                                Meanings.ALL.stepsOf(block, this))))
                .toList();
    }

    List<Step> body(Block block, Body body) {
        return steps(body.in(block));
    }

    /** The socket's value as a byte. */
    Value number(Block block, NumberSocket socket) {
        return Values.lowByte(wideNumber(block, socket));
    }

    /** The same, for a socket in which too much must stay too much: a big number above 255 gives 255. */
    Value cappedNumber(Block block, NumberSocket socket) {
        Value value = wideNumber(block, socket);
        return Values.lowByte(value.isBig() ? Values.smaller(value, Values.literal(Value.BYTE_MASK)) : value);
    }

    /** The socket's value, which is big if a big number takes part in it. */
    Value wideNumber(Block block, NumberSocket socket) {
        return socket.built(block)
                .map(value -> Meanings.ALL.numberOf(value, this))
                .orElseGet(() -> typed(socket.stored(block)));
    }

    /** The number in the socket, if it is typed in or is a plain number block. */
    static OptionalInt fixedNumber(Block block, NumberSocket socket) {
        Optional<Block> plugged = socket.built(block);
        if (plugged.isEmpty()) {
            return OptionalInt.of(socket.typed(block));
        }
        return MathBlocks.NUMBER.isTypeOf(plugged.get())
                ? OptionalInt.of(MathBlocks.VALUE.in(plugged.get()))
                : OptionalInt.empty();
    }

    Truth truth(Block block, TruthSocket socket) {
        return socket.built(block)
                .map(value -> {
                    Preparation first = new Preparation();
                    first.add(SubroutineSteps.functionsIn(value, this));
                    return first.then(Meanings.ALL.truthOf(value, this));
                })
                .orElseGet(() -> Truths.constant(socket.switchedOn(block)));
    }

    /** What a "when" block does with the blocks in its mouth, whether it stands alone or in a stack. */
    Step listen(Block block, Occurrence occurrence, Body body) {
        return listen(block, List.of(occurrence), body);
    }

    /** The same, for any of several. */
    Step listen(Block block, List<Occurrence> occurrences, Body body) {
        return Steps.when(
                occurrences.stream()
                        .map(occurrence -> hears(block, occurrence))
                        .reduce(Truths::or)
                        .orElseThrow(),
                body(block, body));
    }

    Truth hears(Block listener, Occurrence occurrence) {
        return listener.id().equals(top.id())
                ? game.heardByAll(occurrence.isUnheard(), occurrence.hear())
                : occurrence.isNow();
    }

    Cell variable(Block block, Reference reference) {
        return game.variable(reference.in(block));
    }

    /** The sprite that one of the block's dropdowns names. */
    Actor actor(Block block, Choice<Sprite> choice) {
        return game.actors().named(block, choice.in(block), choice.socket(block), this);
    }

    void error(Block block, String cause, String remedy) {
        game.report(Problem.error(block.id(), cause, remedy));
    }

    void error(Block block, String cause, String remedy, Edit fix) {
        game.report(Problem.error(block.id(), cause, remedy).fixedBy(fix));
    }

    void warn(Block block, String cause, String remedy, Edit fix) {
        game.report(Problem.warning(block.id(), cause, remedy).fixedBy(fix));
    }

    void warn(Block block, String cause, String remedy) {
        game.report(Problem.warning(block.id(), cause, remedy));
    }

    /** A number keeps in the Basic the base that it was typed in. */
    static Value typed(String text) {
        String plain = text.strip().toLowerCase(Locale.ROOT);
        Radix radix = plain.matches("(\\$|0x).*")
                ? Radix.HEXADECIMAL
                : plain.matches("(%|0b).*") ? Radix.BINARY : Radix.DECIMAL;
        return new Value.Literal(Numerals.parse(text).orElseThrow(), radix);
    }

    /** The user's notes on a block and on the values in it. */
    static List<Step> note(Block block) {
        List<Step> notes = new ArrayList<>();
        if (!block.marks().note().isBlank()) {
            notes.add(new Step.Comment(block.marks().note()));
        }
        new TreeMap<>(block.inputs())
                .values().stream()
                        .filter(value -> !value.marks().disabled())
                        .forEach(value -> notes.addAll(note(value)));
        return notes;
    }
}
