/**
 * The TIA's two sound channels.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.emulator.sound;

import org.jspecify.annotations.NullMarked;
