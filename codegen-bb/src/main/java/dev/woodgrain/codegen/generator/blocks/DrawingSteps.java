package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.DrawingBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Range;
import dev.woodgrain.codegen.basic.syntax.Command.Pen;
import dev.woodgrain.codegen.generator.playfield.Area;
import dev.woodgrain.codegen.generator.playfield.Painter;
import dev.woodgrain.codegen.generator.playfield.Shifter;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Changing the playfield's pixels, and looking at them. */
final class DrawingSteps {
    /** One block's numbers, each worked out once and in the order in which it is asked for. */
    private static final class Operands {
        private final Preparation first = new Preparation();
        private final Block block;
        private final Scope scope;
        private final PlayfieldGeometry geometry;

        Operands(Block block, Scope scope) {
            this.block = block;
            this.scope = scope;
            // Asking for it gives the playfield a colour that can be seen.
            scope.features().playfield();
            geometry = PlayfieldGeometry.in(scope.features());
        }

        Value of(NumberSocket socket) {
            return first.hold(scope.cappedNumber(block, socket));
        }

        Value row() {
            if (Scope.fixedNumber(block, PlayfieldBlocks.ROW).orElse(0) >= geometry.mostRows()) {
                scope.warn(
                        block,
                        "That row is below the playfield.",
                        "Use a row from 0 to " + (geometry.mostRows() - 1) + ".");
            }
            return of(PlayfieldBlocks.ROW);
        }

        Area corners() {
            return Area.between(
                    of(DrawingBlocks.COLUMN),
                    of(DrawingBlocks.ROW),
                    of(DrawingBlocks.TO_COLUMN),
                    of(DrawingBlocks.TO_ROW),
                    geometry.rows());
        }

        Area insidePadding() {
            if (DrawingBlocks.SIDES.is(block, DrawingBlocks.Sides.SEPARATE)) {
                return Area.inside(
                        new Area.Padding(
                                of(DrawingBlocks.LEFT),
                                of(DrawingBlocks.RIGHT),
                                of(DrawingBlocks.TOP),
                                of(DrawingBlocks.BOTTOM)),
                        geometry.rows());
            }
            Value all = of(DrawingBlocks.PADDING);
            return Area.inside(new Area.Padding(all, all, all, all), geometry.rows());
        }

        /** How many columns or rows there are from one corner to the other, if that is known. */
        Optional<Integer> span(NumberSocket from, NumberSocket to, int limit) {
            return typed(from, limit).flatMap(one -> typed(to, limit).map(other -> Math.abs(one - other) + 1));
        }

        private Optional<Integer> typed(NumberSocket socket, int limit) {
            return Scope.fixedNumber(block, socket).stream()
                    .filter(Range.BYTE::contains)
                    .mapToObj(number -> Math.min(limit - 1, number & Value.BYTE_MASK))
                    .findFirst();
        }

        Painter.Repetition repetition() {
            return new Painter.Repetition(
                    scope.rounds(), scope.game().pixelTally().mayBeAmongMany(block));
        }

        Painter painter() {
            return Painter.in(scope.features());
        }

        Pen pen() {
            return switch (PlayfieldBlocks.PEN.in(block)) {
                case SET -> Pen.ON;
                case CLEAR -> Pen.OFF;
                case FLIP -> Pen.FLIP;
            };
        }
    }

    private DrawingSteps() {}

    static void register(Meanings meanings) {
        drawing(
                meanings,
                PlayfieldBlocks.PIXEL,
                at -> at.painter().pixel(at.pen(), at.of(PlayfieldBlocks.COLUMN), at.row(), at.repetition()));
        drawing(meanings, PlayfieldBlocks.LINE, DrawingSteps::run);
        drawing(meanings, DrawingBlocks.LINE_BETWEEN, DrawingSteps::line);
        drawing(meanings, DrawingBlocks.AREA, DrawingSteps::area);
        drawing(meanings, DrawingBlocks.CIRCLE, DrawingSteps::circle);
        drawing(meanings, DrawingBlocks.OFFSET, DrawingSteps::offset);
        looking(meanings, PlayfieldBlocks.IS_LIT, at -> at.geometry.isLit(at.of(PlayfieldBlocks.COLUMN), at.row()));
        looking(meanings, DrawingBlocks.IS_CLEAR, at -> at.painter().isClear(at.corners()));
    }

    private static void drawing(Meanings meanings, BlockType type, Function<Operands, List<Step>> steps) {
        meanings.steps(type, (block, scope) -> {
            Operands operands = new Operands(block, scope);
            return operands.first.then(steps.apply(operands));
        });
    }

    private static void looking(Meanings meanings, BlockType type, Function<Operands, Truth> truth) {
        meanings.truth(type, (block, scope) -> {
            Operands operands = new Operands(block, scope);
            return operands.first.then(truth.apply(operands));
        });
    }

    private static List<Step> run(Operands at) {
        return at.painter()
                .run(
                        at.pen(),
                        at.of(PlayfieldBlocks.COLUMN),
                        at.row(),
                        at.of(PlayfieldBlocks.LENGTH),
                        PlayfieldBlocks.RUN.is(at.block, PlayfieldBlocks.Run.RIGHT),
                        at.repetition());
    }

    private static List<Step> line(Operands at) {
        return at.painter()
                .line(
                        at.pen(),
                        at.of(DrawingBlocks.COLUMN),
                        at.of(DrawingBlocks.ROW),
                        at.of(DrawingBlocks.TO_COLUMN),
                        at.of(DrawingBlocks.TO_ROW));
    }

    private static List<Step> area(Operands at) {
        if (!DrawingBlocks.isCentred(at.block)) {
            return at.painter().area(at.pen(), at.corners());
        }
        Value column = at.of(DrawingBlocks.CENTRE_COLUMN);
        Value row = at.of(DrawingBlocks.CENTRE_ROW);
        Value width = at.of(DrawingBlocks.WIDTH);
        Value height = at.of(DrawingBlocks.HEIGHT);
        return at.painter().area(at.pen(), at.insidePadding().around(column, row, width, height));
    }

    private static List<Step> circle(Operands at) {
        return at.painter()
                .circle(
                        at.pen(),
                        at.of(DrawingBlocks.CENTRE_COLUMN),
                        at.of(DrawingBlocks.CENTRE_ROW),
                        at.of(DrawingBlocks.RADIUS),
                        at.insidePadding());
    }

    private static List<Step> offset(Operands at) {
        int rows = at.geometry.mostRows();
        Shifter shifter = DrawingBlocks.WHOLE.in(at.block)
                ? new Shifter(
                        at.scope.features(),
                        Area.inside(Area.Padding.NONE, at.geometry.rows()),
                        new Shifter.Known(Optional.of(Playfield.WIDTH), rows))
                : new Shifter(
                        at.scope.features(),
                        at.corners(),
                        new Shifter.Known(
                                at.span(DrawingBlocks.COLUMN, DrawingBlocks.TO_COLUMN, Playfield.WIDTH),
                                at.span(DrawingBlocks.ROW, DrawingBlocks.TO_ROW, rows)
                                        .orElse(rows)));
        return switch (DrawingBlocks.DRIFT.in(at.block)) {
            case LEFT_AND_RIGHT -> shifter.along(true, true);
            case RIGHT_AND_LEFT -> shifter.along(false, true);
            case LEFT -> shifter.along(true, false);
            case RIGHT -> shifter.along(false, false);
            case UP -> shifter.across(false);
            case DOWN -> shifter.across(true);
        };
    }
}
