/**
 * The AtariVox in the window: captions, pronunciation, and the memory's contents.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.vox;

import org.jspecify.annotations.NullMarked;
