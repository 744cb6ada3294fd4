/**
 * Editing the fields of blocks in place, and naming the things that they refer to.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.field;

import org.jspecify.annotations.NullMarked;
