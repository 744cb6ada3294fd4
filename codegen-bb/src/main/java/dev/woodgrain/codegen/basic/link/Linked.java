package dev.woodgrain.codegen.basic.link;

import dev.woodgrain.codegen.assembler.Assembled;
import java.util.List;

/**
 * A program that assembled.
 *
 * @param pieces the program's own lines that took ROM, in the order of the text
 * @param room the bytes left in each bank
 * @param programBytes see {@code conformance/README.md}
 * @param tableBytes those of them that are tables
 */
public record Linked(
        String text, Assembled assembled, List<Piece> pieces, List<Integer> room, int programBytes, int tableBytes) {
    /**
     * The bytes of one line of assembly, and the line of Basic that they belong to.
     *
     * @param otherLines the lines of Basic that share them
     */
    public record Piece(int basicLine, List<Integer> otherLines, int assemblyLine, int bank, int address, int size) {}
}
