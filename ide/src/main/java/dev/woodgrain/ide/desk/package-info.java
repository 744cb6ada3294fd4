/**
 * New, open, save and export, and all that keeps work from being lost on the way.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.desk;

import org.jspecify.annotations.NullMarked;
