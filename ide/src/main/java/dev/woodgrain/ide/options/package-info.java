/**
 * The Options tab.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.options;

import org.jspecify.annotations.NullMarked;
