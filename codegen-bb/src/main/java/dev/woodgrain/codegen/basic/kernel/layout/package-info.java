/**
 * The parts of laying out a ROM that every kernel shares: banks, gates between them, and graphics.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.basic.kernel.layout;

import org.jspecify.annotations.NullMarked;
