/**
 * Every block that Woodgrain has, one file for each toolbox category.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.blocks.catalogue;

import org.jspecify.annotations.NullMarked;
