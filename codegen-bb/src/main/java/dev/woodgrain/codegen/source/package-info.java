/**
 * Text that people wrote, places in it and faults found there: what the compiler and the assembler have in common.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.source;

import org.jspecify.annotations.NullMarked;
