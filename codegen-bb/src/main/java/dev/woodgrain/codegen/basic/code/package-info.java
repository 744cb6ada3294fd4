/**
 * A program as typed 6502 operations: what the generator makes, the optimiser improves and the linker prints.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.basic.code;

import org.jspecify.annotations.NullMarked;
