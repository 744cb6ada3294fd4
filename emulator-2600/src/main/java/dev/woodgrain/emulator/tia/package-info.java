/**
 * The TIA, which makes the picture and the sound and reads the paddles and fire buttons.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.emulator.tia;

import org.jspecify.annotations.NullMarked;
