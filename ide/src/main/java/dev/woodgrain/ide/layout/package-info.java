/**
 * Where blocks are: measuring, placing, hit-testing and snapping, in plain Java without JavaFX.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.layout;

import org.jspecify.annotations.NullMarked;
