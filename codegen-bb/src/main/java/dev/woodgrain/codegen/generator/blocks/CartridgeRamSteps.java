package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.lowByte;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.DisplayRam;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.DisplayAreas;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The stack and the spare display RAM of a DPC+ cartridge. */
final class CartridgeRamSteps {
    private static final int STACK_BOTTOM = 0xCA5;
    private static final int STACK_BYTES = 256;

    private CartridgeRamSteps() {}

    static void register(Meanings meanings) {
        meanings.steps(MathBlocks.PUSH, CartridgeRamSteps::push);
        meanings.steps(MathBlocks.PULL, CartridgeRamSteps::pull);
        meanings.steps(MathBlocks.STACK_POSITION, CartridgeRamSteps::moveStack);
        meanings.number(VariableBlocks.DISPLAY_BYTE, CartridgeRamSteps::read);
        meanings.steps(
                VariableBlocks.SET_DISPLAY_BYTE,
                (block, scope) -> store(block, scope, old -> scope.number(block, VariableBlocks.BYTE_VALUE)));
        meanings.steps(
                VariableBlocks.CHANGE_DISPLAY_BYTE,
                (block, scope) ->
                        store(block, scope, old -> plus(old, scope.number(block, VariableBlocks.BYTE_AMOUNT))));
    }

    private static List<Step> push(Block block, Scope scope) {
        return scope.variable(block, MathBlocks.VARIABLE).parts().stream()
                .map(part -> assign(Hardware.STACK_PUSH, part))
                .toList();
    }

    private static List<Step> pull(Block block, Scope scope) {
        List<Step> steps = new ArrayList<>();
        scope.variable(block, MathBlocks.VARIABLE)
                .parts()
                .forEach(part -> steps.add(0, assign(part, Hardware.STACK_TOP)));
        return steps;
    }

    private static List<Step> moveStack(Block block, Scope scope) {
        Value position = scope.wideNumber(block, MathBlocks.POSITION);
        Preparation first = new Preparation();
        Value within = position.isBig() ? smaller(position, literal(STACK_BYTES)) : lowByte(position);
        Cell address = first.copy(plus(within, STACK_BOTTOM), "stack address", true);
        return first.then(
                assign(Hardware.named("DF7LOW"), address.low()), assign(Hardware.named("DF7HI"), address.high()));
    }

    private static Value read(Block block, Scope scope) {
        Preparation first = new Preparation();
        Value index = first.hold(scope.wideNumber(block, VariableBlocks.BYTE));
        return first.then(choose(exists(index), DisplayRam.read(area(block, scope), lowByte(index)), literal(0)));
    }

    private static List<Step> store(Block block, Scope scope, UnaryOperator<Value> change) {
        Preparation first = new Preparation();
        Value index = first.hold(scope.wideNumber(block, VariableBlocks.BYTE));
        int area = area(block, scope);
        Value old = DisplayRam.read(area, lowByte(index));
        return first.then(when(exists(index), DisplayRam.write(area, lowByte(index), change.apply(old))));
    }

    private static Truth exists(Value index) {
        return new Truth.Below(index, DisplayAreas.BYTES);
    }

    private static int area(Block block, Scope scope) {
        return DisplayAreas.in(scope.features()).start(VariableBlocks.AREA.in(block), block.id());
    }
}
