/**
 * Reads DASM source: lines into their fields, and operands into terms.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.assembler.syntax;

import org.jspecify.annotations.NullMarked;
