/**
 * The commands that need no window.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.cli;

import org.jspecify.annotations.NullMarked;
