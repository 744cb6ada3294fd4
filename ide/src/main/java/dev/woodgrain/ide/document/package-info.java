/**
 * The open document, which every view observes and sends its edits to.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.document;

import org.jspecify.annotations.NullMarked;
