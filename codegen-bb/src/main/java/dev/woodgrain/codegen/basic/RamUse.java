package dev.woodgrain.codegen.basic;

import dev.woodgrain.codegen.basic.check.CheckedProgram;
import dev.woodgrain.codegen.basic.check.Names;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.kernel.PlayfieldMemory;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which of the bytes that are free for variables a program has taken. */
final class RamUse {
    /** The kernel's names for the bytes that are the program's to use. */
    private static final Pattern FREE_VARIABLE = Pattern.compile("[a-z]|var\\d+|aux\\d|w\\d{3}");

    /** Those of them that only the playfield can take away. */
    private static final Pattern ALWAYS_FREE = Pattern.compile("[a-z]|var\\d+|w\\d{3}");

    /** The console's addresses repeat after so many. */
    private static final int MIRROR = 0x2000;

    private RamUse() {}

    /** The address at which to read each, with the names that the program has for it. */
    static SortedMap<Integer, List<String>> named(CheckedProgram program) {
        Names names = program.names();
        Map<Integer, List<String>> declared = names.declaredByAddress();
        SortedMap<Integer, List<String>> named = new TreeMap<>();
        variables(program, FREE_VARIABLE)
                .filter(address -> isNamed(address, names))
                .forEach(written -> {
                    int read = names.forReading(written).value();
                    named.put(
                            read,
                            declared.getOrDefault(
                                    read, declared.getOrDefault(written.value(), List.of(written.text()))));
                });
        return named;
    }

    static int bytesFree(CheckedProgram program) {
        PlayfieldMemory playfield = program.kernel().playfield();
        return (int) variables(program, ALWAYS_FREE)
                .filter(address -> !isNamed(address, program.names()))
                .filter(address -> program.settings().isDpcPlus()
                        || Math.floorMod(address.value() - playfield.writeAddress(), MIRROR) >= playfield.bytes())
                .count();
    }

    private static Stream<Operand> variables(CheckedProgram program, Pattern names) {
        return program.kernel().symbols().keySet().stream()
                .filter(name -> names.matcher(name).matches())
                .map(program.names()::kernelVariable)
                .distinct();
    }

    private static boolean isNamed(Operand address, Names names) {
        return names.isNamed(address.value())
                || names.isNamed(names.forReading(address).value());
    }
}
