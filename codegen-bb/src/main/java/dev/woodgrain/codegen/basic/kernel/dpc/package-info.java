/**
 * The DPC+ kernel: ten players, of which nine share the TIA's player 1, and routines for the cartridge's ARM.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.basic.kernel.dpc;

import org.jspecify.annotations.NullMarked;
