/**
 * Sees inside a running game in the user's own terms: stops, rewinds, blames and carries over. It has no window.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.debug;

import org.jspecify.annotations.NullMarked;
