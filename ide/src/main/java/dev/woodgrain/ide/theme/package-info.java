/**
 * Colours, fonts and artwork.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.theme;

import org.jspecify.annotations.NullMarked;
