/**
 * Changes to a project, and the history that undoes them.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.blocks.edit;

import org.jspecify.annotations.NullMarked;
