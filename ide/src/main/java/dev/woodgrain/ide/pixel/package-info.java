/**
 * What the pixel editor does to pictures, and how they go to and from files. None of it needs a window.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.pixel;

import org.jspecify.annotations.NullMarked;
