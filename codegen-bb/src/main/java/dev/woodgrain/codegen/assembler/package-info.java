/**
 * A 6502 assembler that reads DASM's syntax and writes the same bytes as {@code dasm -f3}.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.assembler;

import org.jspecify.annotations.NullMarked;
