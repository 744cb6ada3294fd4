/**
 * Finding blocks by their words: those that are placed, and those in the toolbox.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.blocks.search;

import org.jspecify.annotations.NullMarked;
