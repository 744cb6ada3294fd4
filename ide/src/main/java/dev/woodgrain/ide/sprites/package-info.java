/**
 * The Sprites tab.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.sprites;

import org.jspecify.annotations.NullMarked;
