/**
 * The toolbox: its categories, the flyout of blocks to take, and the search for them.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.toolbox;

import org.jspecify.annotations.NullMarked;
