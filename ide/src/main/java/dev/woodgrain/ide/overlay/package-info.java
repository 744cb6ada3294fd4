/**
 * What floats over the block editor: cards, field editors, tips and passing messages.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.overlay;

import org.jspecify.annotations.NullMarked;
