/**
 * The Code tab.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.code;

import org.jspecify.annotations.NullMarked;
