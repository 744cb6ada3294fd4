/**
 * The Data tab.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.data;

import org.jspecify.annotations.NullMarked;
