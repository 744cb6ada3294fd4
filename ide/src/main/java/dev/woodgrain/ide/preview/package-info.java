/**
 * The television and the console beside the editor.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.preview;

import org.jspecify.annotations.NullMarked;
