package dev.woodgrain.codegen.generator.program;

import dev.woodgrain.codegen.basic.syntax.Input;
import dev.woodgrain.codegen.basic.syntax.Relation;
import dev.woodgrain.codegen.basic.syntax.ScreenObject;
import java.util.List;

/** Something that is true or false. */
public sealed interface Truth {

    /** This with each of its direct parts rewritten. */
    default Truth map(Rewriter rewriter) {
        return this;
    }

    /** Known when the game is built. */
    record Constant(boolean value) implements Truth {}

    /** A cell that is a flag. */
    record Flag(Cell cell) implements Truth {}

    /** Compares without signs. */
    record Compare(Relation relation, Value left, Value right) implements Truth {
        @Override
        public Truth map(Rewriter rewriter) {
            return new Compare(relation, rewriter.value(left), rewriter.value(right));
        }
    }

    /** A safety check that Woodgrain added, and leaves out where it can show that it always holds. */
    record Below(Value value, int limit) implements Truth {
        @Override
        public Truth map(Rewriter rewriter) {
            return new Below(rewriter.value(value), limit);
        }
    }

    /** One binary digit of a value, 0 being the lowest. */
    record Bit(Value value, int bit) implements Truth {
        @Override
        public Truth map(Rewriter rewriter) {
            return new Bit(rewriter.value(value), bit);
        }
    }

    /** A joystick contact or a console switch. */
    record Pressed(Input input) implements Truth {}

    /** Whether two things overlapped in the last picture. */
    record Touching(ScreenObject first, ScreenObject second) implements Truth {}

    /** A playfield pixel. Nothing here checks that it exists. */
    record PixelLit(Value column, Value row) implements Truth {
        @Override
        public Truth map(Rewriter rewriter) {
            return new PixelLit(rewriter.value(column), rewriter.value(row));
        }
    }

    /** The opposite. */
    record Not(Truth operand) implements Truth {
        @Override
        public Truth map(Rewriter rewriter) {
            return new Not(rewriter.truth(operand));
        }
    }

    /** The second is looked at only if the first is true. */
    record And(Truth first, Truth second) implements Truth {
        @Override
        public Truth map(Rewriter rewriter) {
            return new And(rewriter.truth(first), rewriter.truth(second));
        }
    }

    /** The second is looked at only if the first is false. */
    record Or(Truth first, Truth second) implements Truth {
        @Override
        public Truth map(Rewriter rewriter) {
            return new Or(rewriter.truth(first), rewriter.truth(second));
        }
    }

    /** A truth that needs some steps first. */
    record After(List<Step> steps, Truth truth) implements Truth {
        @Override
        public Truth map(Rewriter rewriter) {
            return new After(rewriter.steps(steps), rewriter.truth(truth));
        }
    }
}
