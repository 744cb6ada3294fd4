/**
 * The 6502's instruction set as a table: mnemonics, addressing modes, opcodes, sizes and cycles.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.assembler.cpu;

import org.jspecify.annotations.NullMarked;
