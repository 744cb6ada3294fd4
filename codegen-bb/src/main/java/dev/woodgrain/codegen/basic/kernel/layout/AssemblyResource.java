package dev.woodgrain.codegen.basic.kernel.layout;

import dev.woodgrain.codegen.basic.kernel.Symbol;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** One of our own assembly files. A word in braces, such as <code>{bank}</code>, is a blank to fill in. */
public record AssemblyResource(String text) {
    private static final Pattern EQUATE = Pattern.compile("^(\\w+) *= *\\$(\\p{XDigit}+)", Pattern.MULTILINE);
    private static final Map<String, AssemblyResource> READ = new ConcurrentHashMap<>();

    /** The names of the TIA's and the RIOT's registers. */
    public static final AssemblyResource REGISTERS = read(AssemblyResource.class, "registers.asm");

    /** The macros that inline assembly expects to find. */
    public static final AssemblyResource MACROS = read(AssemblyResource.class, "macros.asm");

    /** The file of this name in the package of a class. */
    public static AssemblyResource read(Class<?> beside, String name) {
        return READ.computeIfAbsent(beside.getPackageName() + "/" + name, unused -> load(beside, name));
    }

    private static AssemblyResource load(Class<?> beside, String name) {
        try (InputStream file = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
            return new AssemblyResource(new String(file.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public AssemblyResource with(String blank, String value) {
        return new AssemblyResource(text.replace("{" + blank + "}", value));
    }

    /** The lines of the form {@code name = $hex}. */
    public List<Symbol> equates(Symbol.Kind kind) {
        return EQUATE.matcher(text)
                .results()
                .map(equate -> new Symbol(equate.group(1), Integer.parseInt(equate.group(2), 16), kind))
                .toList();
    }
}
