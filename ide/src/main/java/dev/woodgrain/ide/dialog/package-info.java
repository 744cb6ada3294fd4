/**
 * Questions and messages for the user.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.dialog;

import org.jspecify.annotations.NullMarked;
