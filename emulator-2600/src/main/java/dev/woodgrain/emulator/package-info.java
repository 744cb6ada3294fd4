/**
 * An Atari 2600. Start at {@link dev.woodgrain.emulator.Console}.
 *
 * <p>Stable: programs written against this package keep working in later releases, though its enums may gain
 * constants. Every other package of the module is internal.
 */
@NullMarked
package dev.woodgrain.emulator;

import org.jspecify.annotations.NullMarked;
