/**
 * The standard kernel: two players, two missiles, a ball, a 32-column playfield and a score, with no extra hardware.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.basic.kernel.standard;

import org.jspecify.annotations.NullMarked;
