/**
 * The Playfield tab.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.playfield;

import org.jspecify.annotations.NullMarked;
