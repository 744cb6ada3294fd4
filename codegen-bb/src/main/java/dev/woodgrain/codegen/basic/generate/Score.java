package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ADC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CLC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CLD;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SBC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SEC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SED;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STA;

import dev.woodgrain.codegen.basic.check.Meaning;
import dev.woodgrain.codegen.basic.check.Value;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Radix;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Sets the score and adds to it. It is three bytes of binary-coded decimal, the highest first. */
final class Score {
    private static final int BYTES = 3;
    private static final int LIMIT = 1_000_000;

    private final Context context;
    private final Output out;
    private final Operand score;

    Score(Context context) {
        this.context = context;
        this.out = context.out();
        this.score = context.names().kernelVariable("score");
    }

    static boolean isScore(Expression expression) {
        return expression instanceof Expression.Name name && name.text().equals("score");
    }

    /** The three bytes that show a number. */
    static List<Operand> digitsOf(int number) {
        return IntStream.of(10_000, 100, 1)
                .mapToObj(unit -> Operand.hexadecimal(number / unit / 10 % 10 * 16 + number / unit % 10))
                .toList();
    }

    void assignDecimal(Expression value) {
        assign(value, false);
    }

    void assign(Expression value) {
        assign(value, true);
    }

    private void assign(Expression value, boolean warn) {
        List<Term> terms = new ArrayList<>(Term.of(value));
        boolean kept = removeScore(terms);
        if (warn && (terms.size() > 1 || (kept && !(value instanceof Expression.Binary sum && isScore(sum.left()))))) {
            context.faults().stockDiffers(value.span(), "this sum", "Write \"score = score + n\" for each part.");
        }
        int total = 0;
        List<Term> variables = new ArrayList<>();
        for (Term term : terms) {
            OptionalInt number = numberOf(term.value(), warn);
            if (number.isPresent()) {
                total = Math.floorMod(total + (term.subtracted() ? -1 : 1) * (number.getAsInt() % LIMIT), LIMIT);
            } else {
                variables.add(term);
            }
        }
        if (kept) {
            addNumber(total);
        } else {
            List<Operand> digits = digitsOf(total);
            IntStream.range(0, BYTES).forEach(i -> out.store(digits.get(i), score.plus(i)));
        }
        if (!kept && !variables.isEmpty()) {
            context.faults()
                    .stockDiffers(value.span(), "a score set from a variable", "Set it to 0, then add the variable.");
        }
        variables.forEach(this::addVariable);
    }

    private static boolean removeScore(List<Term> terms) {
        return terms.stream()
                .filter(term -> isScore(term.value()) && !term.subtracted())
                .findFirst()
                .map(terms::remove)
                .orElse(false);
    }

    private OptionalInt numberOf(Expression expression, boolean warn) {
        if (expression instanceof Expression.Literal literal) {
            String digits = Integer.toHexString(literal.value());
            boolean asShown = literal.radix() == Radix.HEXADECIMAL && digits.matches("\\d+");
            int number = asShown ? Integer.parseInt(digits) : literal.scoreValue();
            if (number >= LIMIT) {
                context.faults().error(literal.span(), "The score has only six digits.", "Use at most 999999.");
            } else if (warn && (literal.radix() == Radix.HEXADECIMAL || literal.radix() == Radix.BINARY)) {
                context.faults().stockDiffers(literal.span(), "this number in a score", "Write " + number + ".");
            }
            return OptionalInt.of(number);
        }
        if (expression instanceof Expression.Name name && context.names().meaningOf(name) instanceof Meaning.Constant) {
            context.faults().stockDiffers(name.span(), "a constant in a score", "Write the number itself.");
            return context.names().numberOf(name);
        }
        return OptionalInt.empty();
    }

    /** Taking away is adding the complement to a million. */
    private void addNumber(int number) {
        List<Operand> digits = digitsOf(number);
        int lowest = BYTES - 1;
        while (lowest >= 0 && digits.get(lowest).value() == 0) {
            lowest--;
        }
        if (lowest >= 0) {
            out.add(LDA, digits.get(lowest));
            addFrom(lowest, digits);
        }
    }

    /** With the lowest byte to add in A, so that all else is the same wherever the score rises. */
    private void addFrom(int lowest, List<Operand> digits) {
        out.add(SED);
        out.add(CLC);
        for (int i = lowest; i >= 0; i--) {
            if (i < lowest) {
                out.add(LDA, digits.get(i));
            }
            out.add(ADC, score.plus(i));
            out.add(STA, score.plus(i));
        }
        out.add(CLD);
    }

    private void addVariable(Term term) {
        Value value = context.values().of(term.value());
        if (value.has(new Value.Plain(score)::equals) && isScoreIn(term.value())) {
            context.faults()
                    .error(
                            term.value().span(),
                            "The score can only be set, added to or taken from.",
                            "Keep the number in a variable as well, and work with that.");
        } else if (!(term.value() instanceof Expression.Name name)
                || name.text().matches(".{0,5}\\d.*")) {
            context.faults()
                    .stockDiffers(
                            term.value().span(),
                            "this in a score",
                            "Use a plain variable with no digit among the first six letters of its name.");
        }
        if (!term.subtracted()) {
            context.expressions().load(value);
            addFrom(BYTES - 1, digitsOf(0));
            return;
        }
        Argument amount = context.expressions().loadBoth(new Value.Plain(score.plus(BYTES - 1)), value);
        out.add(SED);
        out.add(SEC);
        out.add(amount.with(SBC));
        out.add(STA, score.plus(BYTES - 1));
        for (int i = BYTES - 2; i >= 0; i--) {
            out.add(LDA, score.plus(i));
            out.add(SBC, 0);
            out.add(STA, score.plus(i));
        }
        out.add(CLD);
    }

    private static boolean isScoreIn(Expression expression) {
        return isScore(expression)
                || (expression instanceof Expression.Binary binary
                        && (isScoreIn(binary.left()) || isScoreIn(binary.right())));
    }
}
