/**
 * Runs a game in real time, on a thread of its own, with no window toolkit.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.play;

import org.jspecify.annotations.NullMarked;
