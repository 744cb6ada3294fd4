/**
 * What a kind of block is made of: its shape, its words and its slots.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.blocks.type;

import org.jspecify.annotations.NullMarked;
