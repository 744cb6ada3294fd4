/**
 * The 6507 processor, exact to the bus cycle.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.emulator.cpu;

import org.jspecify.annotations.NullMarked;
