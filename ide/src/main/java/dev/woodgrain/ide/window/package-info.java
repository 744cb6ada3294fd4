/**
 * The window, which puts the views together.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.window;

import org.jspecify.annotations.NullMarked;
