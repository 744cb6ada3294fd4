/**
 * What can be seen to be wrong with blocks from their declarations alone, before anything is built.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.blocks.check;

import org.jspecify.annotations.NullMarked;
