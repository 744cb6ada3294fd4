package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.Shape;
import dev.woodgrain.blocks.type.TruthSocket;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntBinaryOperator;

/** Builds the small round and pointed blocks that make up for a difference in units or in numbering. */
final class Sums {
    private Sums() {}

    static Block of(int number) {
        return with(Block.of(MathBlocks.NUMBER.id()), MathBlocks.VALUE, number);
    }

    static Block of(boolean truth) {
        return with(Block.of(LogicBlocks.TRUTH.id()), LogicBlocks.VALUE, truth);
    }

    /** The number of a plain number or colour block that the user has not marked. */
    static OptionalInt fixed(Block number) {
        return spelling(number).map(Numerals::parse).orElse(OptionalInt.empty());
    }

    static Optional<Boolean> fixedTruth(Block truth) {
        return LogicBlocks.TRUTH.isTypeOf(truth) && truth.marks().equals(Block.Marks.NONE)
                ? Optional.of(LogicBlocks.VALUE.is(truth, LogicBlocks.Truth.TRUE))
                : Optional.empty();
    }

    /** A condition, if it is a flag. */
    static Block get(Variable variable) {
        return variable.kind() == Variable.Kind.FLAG
                ? VariableBlocks.FLAG.pointedAt(variable, Block.of(VariableBlocks.GET_FLAG.id()))
                : VariableBlocks.VARIABLE.pointedAt(variable, Block.of(VariableBlocks.GET.id()));
    }

    static Block plus(Block number, int amount) {
        if (amount == 0) {
            return number;
        }
        if (fixed(number).isPresent()) {
            return of((fixed(number).getAsInt() + amount) & Yaml.LAST_BYTE);
        }
        return of(number, amount > 0 ? MathBlocks.Operator.ADD : MathBlocks.Operator.SUBTRACT, of(Math.abs(amount)));
    }

    /** Works it out now, if it can. */
    private static Block map(Block number, MathBlocks.Operator operator, int operand, IntBinaryOperator now) {
        return fixed(number).isPresent()
                ? of(now.applyAsInt(fixed(number).getAsInt(), operand))
                : of(number, operator, of(operand));
    }

    static Block times(Block number, int factor) {
        return map(number, MathBlocks.Operator.MULTIPLY, factor, Math::multiplyExact);
    }

    static Block dividedBy(Block number, int divisor) {
        return map(number, MathBlocks.Operator.DIVIDE, divisor, Math::floorDiv);
    }

    static Block remainder(Block number, int divisor) {
        return map(number, MathBlocks.Operator.REMAINDER, divisor, Math::floorMod);
    }

    static Block atMost(Block number, int most) {
        return fixed(number).isPresent()
                ? of(Math.min(most, fixed(number).getAsInt() & Yaml.LAST_BYTE))
                : with(with(Block.of(MathBlocks.PICK.id()), MathBlocks.LEFT, number), MathBlocks.RIGHT, most);
    }

    static Block random(Block least, Block most) {
        return with(with(Block.of(MathBlocks.RANDOM.id()), MathBlocks.FROM, least), MathBlocks.TO, most);
    }

    static Block of(Block left, MathBlocks.Operator operator, Block right) {
        Block sum = with(Block.of(MathBlocks.ARITHMETIC.id()), MathBlocks.OPERATOR, operator);
        return with(with(sum, MathBlocks.LEFT, left), MathBlocks.RIGHT, right);
    }

    static Block compare(Block left, LogicBlocks.Comparison comparison, Block right) {
        Block test = with(Block.of(LogicBlocks.COMPARE.id()), LogicBlocks.COMPARISON, comparison);
        return with(with(test, LogicBlocks.LEFT, unsigned(left)), LogicBlocks.RIGHT, unsigned(right));
    }

    static Block compare(Block left, LogicBlocks.Comparison comparison, int right) {
        return compare(left, comparison, of(right));
    }

    /** False if there are none. */
    static Block any(List<Block> truths) {
        return joined(truths, LogicBlocks.Connective.OR).orElse(of(false));
    }

    static Block all(List<Block> truths) {
        return joined(truths, LogicBlocks.Connective.AND).orElse(of(true));
    }

    static Block all(Block... truths) {
        return all(List.of(truths));
    }

    static Block not(Block truth) {
        return Block.of(LogicBlocks.NOT.id()).withInput(LogicBlocks.CONDITION.key(), truth);
    }

    static Block asTruth(Block value) {
        if (fixed(value).isPresent()) {
            return of(fixed(value).getAsInt() != 0);
        }
        return Catalogue.hasShape(value, Shape.NUMBER)
                ? compare(value, LogicBlocks.Comparison.NOT_EQUAL, of(0))
                : value;
    }

    static Block with(Block block, Field field, Object value) {
        String stored = value instanceof Option option
                ? option.stored()
                : value instanceof Named named ? named.id().value() : value.toString();
        return block.withField(field.key(), stored);
    }

    /** A plain number is typed into the socket if it fits. Under a block lies 0, for when that is disabled. */
    static Block with(Block block, NumberSocket socket, Block number) {
        OptionalInt fixed = fixed(number);
        if (fixed.isPresent() && socket.range().contains(fixed.getAsInt())) {
            return block.withField(socket.key(), spelling(number).orElseThrow());
        }
        return block.withField(
                        socket.key(),
                        Integer.toString(Math.max(0, socket.range().least())))
                .withInput(socket.key(), unsigned(number));
    }

    /** A plain true or false is set on the socket's switch, if it has one. */
    static Block with(Block block, TruthSocket socket, Block truth) {
        if (!socket.hasSwitch()) {
            return block.withInput(socket.key(), truth);
        }
        Block switched = with(block, socket, fixedTruth(truth).orElse(false));
        return fixedTruth(truth).isPresent() ? switched : switched.withInput(socket.key(), truth);
    }

    /** By halves, so that many do not lie deep. */
    private static Optional<Block> joined(List<Block> truths, LogicBlocks.Connective connective) {
        if (truths.size() < 2) {
            return truths.stream().findFirst();
        }
        int half = (truths.size() + 1) / 2;
        return Optional.of(with(Block.of(LogicBlocks.JOIN.id()), LogicBlocks.CONNECTIVE, connective)
                .withInput(
                        LogicBlocks.FIRST.key(),
                        joined(truths.subList(0, half), connective).orElseThrow())
                .withInput(
                        LogicBlocks.SECOND.key(),
                        joined(truths.subList(half, truths.size()), connective).orElseThrow()));
    }

    private static Block unsigned(Block number) {
        return fixed(number).orElse(0) < 0 ? of(fixed(number).getAsInt() & Yaml.LAST_BYTE) : number;
    }

    private static Optional<String> spelling(Block number) {
        if (!number.marks().equals(Block.Marks.NONE)) {
            return Optional.empty();
        }
        if (PlayfieldBlocks.COLOUR_VALUE.isTypeOf(number)) {
            return Optional.of(PlayfieldBlocks.SWATCH.stored(number));
        }
        return MathBlocks.NUMBER.isTypeOf(number) ? Optional.of(MathBlocks.VALUE.stored(number)) : Optional.empty();
    }
}
