/**
 * The Actions tab as a whole: the toolbox and the canvas put together, with their commands, menus and find bar.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.editor;

import org.jspecify.annotations.NullMarked;
