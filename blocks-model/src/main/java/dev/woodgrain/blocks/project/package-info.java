/**
 * The document: an immutable tree of records, in which everything is referred to by id.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.blocks.project;

import org.jspecify.annotations.NullMarked;
