/**
 * Cartridges, and how their kind is told from an image.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.emulator.cartridge;

import org.jspecify.annotations.NullMarked;
