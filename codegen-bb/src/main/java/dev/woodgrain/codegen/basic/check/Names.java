package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.kernel.Symbol;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Input;
import dev.woodgrain.codegen.basic.syntax.Radix;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.basic.syntax.Table;
import dev.woodgrain.codegen.basic.syntax.printer.ExpressionPrinter;
import dev.woodgrain.codegen.source.SourceFault;
import dev.woodgrain.codegen.source.SourceSpan;
import dev.woodgrain.codegen.source.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/** What each variable, constant, table and function name means, and which bytes of RAM the program has named. */
public final class Names {
    private static final int FIRST_RAM = 0x80;
    private static final int SUPERCHIP_WRITE = 0x1000;
    private static final int SUPERCHIP_BYTES = 0x80;
    private static final int ADDRESS_LINES = 0x1FFF;

    private final Kernel kernel;
    private final Labels labels;
    private final UserAssembly assembly;
    private final Faults faults;
    private final Equates equates;
    private final Map<String, Declarations.Entry> declared;
    private final List<Equate> definitions = new ArrayList<>();
    private final Set<String> addressesTaken = new HashSet<>();
    private final Set<Integer> named = new HashSet<>();

    /** A name that the assembler must be told of. */
    public record Equate(String name, String value, SourceSpan span) {}

    Names(Outline outline, Kernel kernel, Labels labels, UserAssembly assembly, Faults faults) {
        this.kernel = kernel;
        this.labels = labels;
        this.assembly = assembly;
        this.faults = faults;
        this.equates = new Equates(kernel.symbols(), faults);
        this.declared = new Declarations(outline, kernel, equates, faults).entries();
        declared.values().forEach(this::define);
        for (String word : assembly.words()) {
            Symbol symbol = kernel.symbols().get(word);
            if (symbol != null && symbol.kind() != Symbol.Kind.CONSTANT) {
                named.add(symbol.value());
            }
        }
    }

    public List<Equate> definitions() {
        return definitions;
    }

    /** The names that stand in assembler expressions, where they mean an address that could go anywhere. */
    public Set<String> addressesTaken() {
        return addressesTaken;
    }

    /** Whether the program has named this address in anything compiled so far. */
    public boolean isNamed(int address) {
        return named.contains(address);
    }

    /** Notes that the program can reach this address without naming it. */
    void claim(int address) {
        named.add(address);
    }

    /** The names that {@code dim} has given to each address. */
    public Map<Integer, List<String>> declaredByAddress() {
        Map<Integer, List<String>> names = new HashMap<>();
        declared.forEach((name, entry) -> {
            if (entry.value() != null && !(entry.statement() instanceof Declaration.Const)) {
                equates.valueOf(entry.name())
                        .ifPresent(address -> names.computeIfAbsent(address, first -> new ArrayList<>())
                                .add(name));
            }
        });
        return names;
    }

    public boolean isDeclared(String name) {
        return declared.containsKey(name);
    }

    /** A variable or register of the kernel's, for the compiler's own use. */
    public Operand kernelVariable(String name) {
        Symbol symbol = kernel.symbols().get(name);
        return symbol == null ? Operand.unknown(Operand.Kind.HARDWARE, name) : at(name, symbol.value());
    }

    /** What a name means. An unknown one is reported, and then treated as a variable. */
    public Meaning meaningOf(Expression.Name name) {
        Declarations.Entry entry = declared.get(name.text());
        checkExists(name);
        if (entry == null) {
            Symbol symbol = kernel.symbols().get(name.text());
            return symbol != null && symbol.kind() == Symbol.Kind.CONSTANT
                    ? new Meaning.Constant(0)
                    : new Meaning.Variable(addressOf(name));
        }
        Statement statement = entry.statement();
        Expression fraction = entry.fraction();
        if (statement instanceof Declaration.Const) {
            return new Meaning.Constant(statement.span().line());
        } else if (statement instanceof Table.Data table) {
            return new Meaning.Bytes(table, entry.bank());
        } else if (statement instanceof Table.SequentialData table) {
            return new Meaning.Sequence(table, entry.bank());
        } else if (statement instanceof Declaration.Function) {
            return new Meaning.Subroutine();
        } else if (fraction == null) {
            return new Meaning.Variable(addressOf(name));
        }
        Operand whole = addressOf(name);
        Operand second = addressOf(fraction);
        return whole.equals(second) ? new Meaning.Narrow(whole) : new Meaning.Wide(whole, second);
    }

    /** An assembler expression as an address. */
    public Operand addressOf(Expression expression) {
        String text = ExpressionPrinter.assemblerText(expression);
        OptionalInt value = equates.valueOf(expression);
        if (value.isEmpty()) {
            return Operand.unknown(Operand.Kind.HARDWARE, text);
        }
        if (value.getAsInt() < 0 || value.getAsInt() > 0xFFFF) {
            faults.error(
                    expression.span(),
                    value.getAsInt() + " is not an address.",
                    "Use a variable such as \"a\", or a number from 0 to $FFFF.");
        }
        named.add(value.getAsInt());
        return at(text, value.getAsInt() & 0xFFFF);
    }

    /** An assembler expression as a byte. */
    public Operand byteOf(Expression expression) {
        checkNames(expression);
        String text = ExpressionPrinter.assemblerText(expression);
        OptionalInt value = equates.valueOf(expression);
        if (value.isEmpty()) {
            return Operand.unknown(Operand.Kind.NUMBER, text);
        }
        if (value.getAsInt() < -0xFF || value.getAsInt() > 0xFF) {
            faults.error(
                    expression.span(), value.getAsInt() + " does not fit in a byte.", "Use a number from 0 to 255.");
        }
        boolean octal = expression instanceof Expression.Literal literal && literal.radix() == Radix.OCTAL;
        return value.getAsInt() < 0 || octal
                ? Operand.number(value.getAsInt())
                : new Operand(Operand.Kind.NUMBER, text, value.getAsInt() & 0xFF);
    }

    /** The value of an assembler expression, if it is known before the ROM is laid out. */
    public OptionalInt numberOf(Expression expression) {
        return equates.valueOf(expression);
    }

    /** The address at which to read a byte, which for the Superchip is not the one at which it is written. */
    public Operand forReading(Operand address) {
        boolean writePort = address.kind() == Operand.Kind.CARTRIDGE_RAM && (address.value() & SUPERCHIP_BYTES) == 0;
        return writePort ? address.plus(SUPERCHIP_BYTES) : address;
    }

    public Operand forWriting(Operand address) {
        boolean readPort = address.kind() == Operand.Kind.CARTRIDGE_RAM && (address.value() & SUPERCHIP_BYTES) != 0;
        return readPort ? address.plus(-SUPERCHIP_BYTES) : address;
    }

    /** An address, with what lies there. */
    public Operand at(String text, int address) {
        int inCartridge = (address & ADDRESS_LINES) - SUPERCHIP_WRITE;
        Operand.Kind kind = Operand.Kind.HARDWARE;
        if (address >= FIRST_RAM && address <= 0xFF) {
            kind = Operand.Kind.RAM;
        } else if (kernel.settings().cartridge().superchip() && inCartridge >= 0 && inCartridge < 2 * SUPERCHIP_BYTES) {
            kind = Operand.Kind.CARTRIDGE_RAM;
        }
        return new Operand(kind, text, address);
    }

    private void define(Declarations.Entry entry) {
        Expression value = entry.value();
        Expression fraction = entry.fraction();
        if (value == null) {
            return;
        }
        if (fraction == null && value instanceof Expression.Name missing && !exists(missing.text())) {
            // The assembler of stock batari Basic minds only once the name is used.
            if (!faults.hasEnoughWarnings()) {
                faults.add(missing(missing, SourceFault.Severity.WARNING));
            }
            return;
        }
        checkNames(value);
        OptionalInt number = equates.valueOf(entry.name());
        if (!(entry.statement() instanceof Declaration.Const)) {
            number.ifPresent(named::add);
        }
        if (fraction != null) {
            checkNames(fraction);
            equates.valueOf(fraction).ifPresent(named::add);
        }
        String name = entry.name().text();
        if (!kernel.reserves(name)) {
            definitions.add(new Equate(
                    name,
                    ExpressionPrinter.assemblerText(value),
                    entry.statement().span()));
        }
    }

    private void checkNames(Expression expression) {
        if (expression instanceof Expression.Name name) {
            addressesTaken.add(name.text());
            checkExists(name);
        } else if (expression instanceof Expression.Unary unary) {
            checkNames(unary.operand());
        } else if (expression instanceof Expression.Binary binary) {
            checkNames(binary.left());
            checkNames(binary.right());
        } else if (!(expression instanceof Expression.Literal)) {
            faults.error(
                    expression.span(),
                    "This cannot be worked out while the program is built.",
                    "Use whole numbers, constants and the names of variables.");
        }
    }

    /** Also follows a name that is declared as another. */
    private void checkExists(Expression.Name name) {
        Declarations.Entry entry = declared.get(name.text());
        Expression.Name needed = entry != null && entry.value() instanceof Expression.Name other ? other : name;
        if (!exists(needed.text()) && !faults.isFull()) {
            faults.add(missing(needed, SourceFault.Severity.ERROR));
        }
    }

    private boolean exists(String name) {
        return declared.containsKey(name)
                || kernel.reserves(name)
                || assembly.mentions(name)
                || (name.startsWith(".") && labels.defines(name.substring(1)));
    }

    private SourceFault missing(Expression.Name name, SourceFault.Severity severity) {
        String text = name.text();
        if (Arrays.stream(Input.values()).anyMatch(input -> input.keyword().equals(text))) {
            return new SourceFault(
                    severity,
                    name.span(),
                    "\"" + text + "\" is true or false, not a number.",
                    "Write it like this: if " + text + " then a = 1 else a = 0");
        }
        Set<String> known = new HashSet<>(declared.keySet());
        known.addAll(kernel.symbols().keySet());
        Arrays.stream(Input.values()).map(Input::keyword).forEach(known::add);
        return new SourceFault(
                severity,
                name.span(),
                labels.defines(text)
                        ? "\"" + text + "\" is a label, not a variable."
                        : "Nothing is called \"" + text + "\".",
                Spelling.remedy(text, known, "Declare it with a line such as \"dim " + text + " = a\"."));
    }
}
