/**
 * The panel under the tabs that looks inside the running game, and the notice of what has gone wrong in it.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.inspector;

import org.jspecify.annotations.NullMarked;
