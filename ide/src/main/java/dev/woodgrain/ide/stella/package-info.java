/**
 * Hands the game to the user’s own Stella, the best known emulator.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.stella;

import org.jspecify.annotations.NullMarked;
