/**
 * Passes that make the operations smaller without changing what the game does.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.basic.optimise;

import org.jspecify.annotations.NullMarked;
