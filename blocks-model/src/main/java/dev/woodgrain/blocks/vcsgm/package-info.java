/**
 * Turns a project of VCS Game Maker into one of Woodgrain's. What each of its block types becomes is a {@code Rule},
 * and the rules are in one file for each category.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.blocks.vcsgm;

import org.jspecify.annotations.NullMarked;
