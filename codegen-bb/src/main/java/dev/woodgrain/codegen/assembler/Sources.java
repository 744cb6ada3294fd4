package dev.woodgrain.codegen.assembler;

import dev.woodgrain.codegen.assembler.syntax.AssemblyError;
import dev.woodgrain.codegen.assembler.syntax.Listing;
import dev.woodgrain.codegen.assembler.syntax.SourceLine;
import dev.woodgrain.codegen.source.SourceFolder;
import dev.woodgrain.codegen.source.SourceText;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The included files and the macros, each read or expanded once for all passes. */
final class Sources {
    private final SourceFolder folder;
    private final Limits limits;
    private final Set<String> searchFolders = new LinkedHashSet<>(List.of(""));
    private final Map<String, Optional<byte[]>> files = new HashMap<>();
    private final Map<String, Listing> listings = new HashMap<>();
    private final Map<String, List<SourceLine>> macros = new HashMap<>();
    private final Map<String, Listing> expansions = new HashMap<>();

    Sources(SourceFolder folder, Limits limits) {
        this.folder = folder;
        this.limits = limits;
    }

    static void checkSize(String name, int size) {
        if (size > Limits.FILE_SIZE) {
            throw AssemblyError.fatal(
                    AssemblyError.quoted(name) + " is larger than " + Limits.FILE_SIZE + " bytes.",
                    "Check that it is the right file.");
        }
    }

    void searchAlsoIn(String path) {
        searchFolders.add(path.endsWith("/") ? path : path + "/");
    }

    Listing included(String name) {
        return listings.computeIfAbsent(pathOf(name), path -> Listing.of(SourceText.decode(path, bytesOf(path))));
    }

    byte[] bytesOf(String name) {
        return read(pathOf(name)).orElseThrow();
    }

    /** As in DASM, the first definition of a name stands. */
    void defineMacro(String name, List<SourceLine> body) {
        macros.putIfAbsent(name.toLowerCase(Locale.ROOT), body);
    }

    Listing expansion(SourceLine call) {
        List<SourceLine> body = macros.get(call.operation());
        if (body == null) {
            throw unknownOperation(call);
        }
        return expansions.computeIfAbsent(
                call.operation() + " " + call.operandText(),
                key -> Listing.expand(body, call.operandText(), limits::expand));
    }

    private static AssemblyError unknownOperation(SourceLine line) {
        boolean indentedLabel = line.operation().endsWith(":")
                || line.operation().contains("=")
                || line.operandText().matches("(?i)(=|equ |set ).*|");
        String remedy = line.label().isEmpty()
                ? (indentedLabel ? "If it is a label, move it to the very start of the line." : "Check its spelling.")
                : "Check its spelling. A word at the very start of a line is a label, so indent an instruction.";
        return new AssemblyError(
                AssemblyError.quoted(line.operation())
                        + " is not an instruction, a directive or a macro defined above.",
                remedy);
    }

    private String pathOf(String name) {
        for (String searched : searchFolders) {
            limits.step(1);
            if (read(searched + name).isPresent()) {
                return searched + name;
            }
        }
        throw new AssemblyError(
                "There is no file " + AssemblyError.quoted(name) + ".",
                "Put it beside the program, or name its folder with INCDIR.");
    }

    private Optional<byte[]> read(String path) {
        Optional<byte[]> bytes = files.computeIfAbsent(path, folder::read);
        bytes.ifPresent(content -> checkSize(path, content.length));
        return bytes;
    }
}
