/**
 * Draws measured blocks on a JavaFX canvas.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.paint;

import org.jspecify.annotations.NullMarked;
