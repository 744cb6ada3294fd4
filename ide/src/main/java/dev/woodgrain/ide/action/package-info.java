/**
 * What the user can ask for by menu, button or key.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.action;

import org.jspecify.annotations.NullMarked;
