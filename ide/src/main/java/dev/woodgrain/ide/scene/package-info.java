/**
 * The Scene tab.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.scene;

import org.jspecify.annotations.NullMarked;
