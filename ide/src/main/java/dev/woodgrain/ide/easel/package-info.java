/**
 * The one pixel editor, for sprites, playfields, title pictures and fonts.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.easel;

import org.jspecify.annotations.NullMarked;
