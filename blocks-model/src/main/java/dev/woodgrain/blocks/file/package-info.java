/**
 * The project file, as {@code docs/file-format.md} describes it.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.blocks.file;

import org.jspecify.annotations.NullMarked;
