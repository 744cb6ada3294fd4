/**
 * Turns statements into 6502 operations, with a class for each family of statements.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.basic.generate;

import org.jspecify.annotations.NullMarked;
