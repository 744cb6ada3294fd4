/**
 * The block canvas: its view, its selection, and the gestures and keys that work it.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.canvas;

import org.jspecify.annotations.NullMarked;
