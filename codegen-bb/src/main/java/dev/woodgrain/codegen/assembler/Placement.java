package dev.woodgrain.codegen.assembler;

/**
 * The bytes that one line of source put in the ROM. Those of a macro count as the line that called it.
 *
 * @param address where the 6502 sees them
 */
public record Placement(String file, int line, int romOffset, int address, int size) {}
