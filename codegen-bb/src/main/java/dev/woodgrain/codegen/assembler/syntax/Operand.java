package dev.woodgrain.codegen.assembler.syntax;

import dev.woodgrain.codegen.assembler.cpu.AddressingMode;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What follows a mnemonic.
 *
 * @param mode the mode as written; the absolute ones stand also for their zero-page twins and for branches
 * @param terms the value, then any others after commas, which DASM works out and ignores
 */
public record Operand(AddressingMode mode, List<Term> terms) {
    private static final Pattern INDIRECT_X = Pattern.compile("\\((.*),[xX] *+\\)");
    private static final Pattern QUOTED = Pattern.compile("'.|\"[^\"]*+\"");
    private static final Pattern INDEXED = Pattern.compile(",[xXyY]");

    static Operand parse(String text) {
        if (text.isEmpty()) {
            return new Operand(AddressingMode.IMPLIED, List.of());
        }
        int comma = text.length() - 2;
        boolean indexed = comma > 0
                && text.charAt(comma) == ','
                && INDEXED.matcher(text.substring(comma)).matches();
        String value = indexed ? text.substring(0, comma).stripTrailing() : text;
        char index = indexed ? Character.toLowerCase(text.charAt(comma + 1)) : ' ';
        // As in DASM, a # anywhere rules out indirection, and an index in turn overrules the #.
        boolean immediate =
                text.indexOf('#') >= 0 && QUOTED.matcher(text).replaceAll("").contains("#");
        if (text.startsWith("(") && !immediate) {
            return bracketed(value, index);
        }
        if (indexed) {
            return of(index == 'x' ? AddressingMode.ABSOLUTE_X : AddressingMode.ABSOLUTE_Y, value);
        }
        return of(immediate ? AddressingMode.IMMEDIATE : AddressingMode.ABSOLUTE, value);
    }

    private static Operand bracketed(String value, char index) {

        Matcher indirectX = INDIRECT_X.matcher(value);
        if (index == ' ' && indirectX.matches()) {
            return indirect(AddressingMode.INDIRECT_X, indirectX.group(1));
        }
        if (index != 'x' && firstBracketClosesLast(value)) {
            return indirect(index == 'y' ? AddressingMode.INDIRECT_Y : AddressingMode.INDIRECT, value);
        }
        throw new AssemblyError(
                "An operand that starts with a round bracket must be (address), (address,x) or (address),y.",
                "Group sums with square brackets, and put no space after the comma.");
    }

    private static boolean firstBracketClosesLast(String text) {
        int depth = 0;
        for (int index = 0; index < text.length(); index++) {
            depth += text.charAt(index) == '(' ? 1 : text.charAt(index) == ')' ? -1 : 0;
            if (depth == 0) {
                return index == text.length() - 1;
            }
        }
        return false;
    }

    /** Within an indirect operand, DASM groups by square brackets only. */
    private static Operand indirect(AddressingMode mode, String value) {
        return of(mode, value.replace("(", "").replace(")", ""));
    }

    private static Operand of(AddressingMode mode, String value) {
        return new Operand(mode, new TermParser(value).list());
    }
}
