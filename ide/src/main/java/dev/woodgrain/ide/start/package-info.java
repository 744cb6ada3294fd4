/**
 * The start screen.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.start;

import org.jspecify.annotations.NullMarked;
