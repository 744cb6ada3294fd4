/**
 * Turns English and phonemes into the codes of the AtariVox's speech chip.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.blocks.speech;

import org.jspecify.annotations.NullMarked;
