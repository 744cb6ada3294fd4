/**
 * Woodgrain's project files. {@link dev.woodgrain.blocks.ProjectFiles} is the one stable entry point of this module;
 * the packages below this one are internal.
 */
@NullMarked
package dev.woodgrain.blocks;

import org.jspecify.annotations.NullMarked;
