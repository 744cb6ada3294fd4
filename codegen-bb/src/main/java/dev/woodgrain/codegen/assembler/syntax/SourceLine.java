package dev.woodgrain.codegen.assembler.syntax;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A line of assembly, split into its fields. Its operand is parsed when first needed, and kept for later passes. */
public final class SourceLine {
    private static final Map<String, Directive> DIRECTIVES = Directive.byName();
    private static final Map<String, Mnemonic> MNEMONICS = Stream.of(Mnemonic.values())
            .filter(mnemonic -> mnemonic != Mnemonic.JAM)
            .collect(Collectors.toUnmodifiableMap(Mnemonic::text, mnemonic -> mnemonic));

    private final String file;
    private final int number;
    private final String code;
    private final String label;
    private final String operation;
    private final String suffix;
    private final String operandText;
    private final @Nullable Directive directive;
    private final @Nullable Mnemonic mnemonic;
    private @Nullable List<Term> terms;
    private @Nullable Operand operand;

    /** Splits code that has lost its comment, its tabs and its trailing spaces. */
    SourceLine(String file, int number, String code) {
        this.file = file;
        this.number = number;
        this.code = code;
        // "#if" is a directive even in the first column.
        int labelEnd = code.startsWith("#") ? 0 : endOfLabel();
        this.label = code.substring(0, labelEnd);
        int start = skipSpaces(code.startsWith(":", labelEnd) ? labelEnd + 1 : labelEnd);
        int end = code.startsWith("=", start) ? start + 1 : endOfWord(start);
        boolean marked = end - start > 1 && (code.charAt(start) == '.' || code.charAt(start) == '#');
        String word = code.substring(marked ? start + 1 : start, end).toLowerCase(Locale.ROOT);
        int dot = word.indexOf('.', 1);
        this.operation = dot < 0 ? word : word.substring(0, dot);
        this.suffix = dot < 0 ? "" : word.substring(dot + 1);
        this.operandText = code.substring(skipSpaces(end));
        this.mnemonic = MNEMONICS.get(operation);
        this.directive = mnemonic == null ? DIRECTIVES.get(operation) : null;
    }

    private int endOfLabel() {
        int index = 0;
        while (index < code.length() && " :=".indexOf(code.charAt(index)) < 0) {
            index++;
        }
        return index;
    }

    private int endOfWord(int from) {
        int space = code.indexOf(' ', from);
        return space < 0 ? code.length() : space;
    }

    private int skipSpaces(int from) {
        int index = from;
        while (index < code.length() && code.charAt(index) == ' ') {
            index++;
        }
        return index;
    }

    public String file() {
        return file;
    }

    public int number() {
        return number;
    }

    public int length() {
        return code.length();
    }

    String code() {
        return code;
    }

    /** Empty if there is none, like the other fields. */
    public String label() {
        return label;
    }

    /** The mnemonic, directive or macro, in small letters. */
    public String operation() {
        return operation;
    }

    /** The {@code w} of {@code lda.w}. */
    public String suffix() {
        return suffix;
    }

    public String operandText() {
        return operandText;
    }

    /** The operand as the name of a file or segment. */
    public String unquotedOperand() {
        int closing = operandText.indexOf('"', 1);
        return operandText.startsWith("\"") && closing > 0 ? operandText.substring(1, closing) : operandText;
    }

    public @Nullable Directive directive() {
        return directive;
    }

    public @Nullable Mnemonic mnemonic() {
        return mnemonic;
    }

    /** The operand as a directive takes it: one or more terms. */
    public List<Term> terms() {
        if (terms == null) {
            terms = new TermParser(operandText).list();
        }
        return terms;
    }

    /** The operand as an instruction takes it. */
    public Operand operand() {
        if (operand == null) {
            operand = Operand.parse(operandText);
        }
        return operand;
    }

    public SourceSpan span() {
        int start = skipSpaces(0);
        return new SourceSpan(file, number, start + 1, code.length() - start);
    }
}
