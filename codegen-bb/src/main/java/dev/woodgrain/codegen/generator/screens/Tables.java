package dev.woodgrain.codegen.generator.screens;

import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.codegen.generator.library.Assembly;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The bytes that follow a piece of a kernel. A read across the end of a page takes a cycle more. */
final class Tables {
    private static final int PAGE = 256;
    private static final int BYTES_ON_A_LINE = 16;

    private final List<String> lines = new ArrayList<>();
    private int slack;

    /** One byte for each row of eight pixels of a picture, the top row first. */
    static List<Integer> column(Picture picture, int index) {
        return picture.rows().stream()
                .map(row -> row.substring(index * Byte.SIZE, (index + 1) * Byte.SIZE))
                .map(pixels -> Integer.parseInt(pixels.replace(Picture.ON, '1').replace(Picture.OFF, '0'), 2))
                .toList();
    }

    static List<Integer> bottomFirst(List<Integer> column) {
        List<Integer> turned = new ArrayList<>(column);
        Collections.reverse(turned);
        return turned;
    }

    /** Where each of so many frames of one height starts. */
    static List<Integer> starts(int frames, int height) {
        return IntStream.range(0, frames).mapToObj(frame -> frame * height).toList();
    }

    /** Skips to the next page if so many bytes do not fit in this one. */
    static List<String> withinPage(int bytes) {
        return List.of("    IF [. & 255] + " + bytes + " > 256", "        ds 256 - [. & 255]", "    ENDIF");
    }

    Tables add(String name, List<Integer> bytes) {
        return addTerms(name, bytes.stream().map(Numerals::hex).toList());
    }

    Tables addWithinPage(String name, List<Integer> bytes) {
        return addTermsWithinPage(name, bytes.stream().map(Numerals::hex).toList());
    }

    Tables addTermsWithinPage(String name, List<String> terms) {
        lines.addAll(withinPage(terms.size()));
        slack += terms.size() - 1;
        return addTerms(name, terms);
    }

    /** Bytes that the assembler works out. */
    Tables addTerms(String name, List<String> terms) {
        int perLine = terms.get(0).startsWith("$") ? BYTES_ON_A_LINE : BYTES_ON_A_LINE / 4;
        lines.add("_" + name);
        for (int start = 0; start < terms.size(); start += perLine) {
            lines.add("        .byte "
                    + String.join(",", terms.subList(start, Math.min(terms.size(), start + perLine))));
        }
        return this;
    }

    /** Puts them where the code has a line for them. */
    Assembly into(Assembly code) {
        return code.withLines("Tables", lines).padded(Math.min(slack, PAGE - 1));
    }
}
