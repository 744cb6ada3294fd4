/**
 * What a tab of the window is, and what it is given.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.tab;

import org.jspecify.annotations.NullMarked;
