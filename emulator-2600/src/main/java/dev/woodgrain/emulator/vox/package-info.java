/**
 * The AtariVox as the right port sees it: a serial line to a speech chip, and a memory on an I²C bus.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.emulator.vox;

import org.jspecify.annotations.NullMarked;
