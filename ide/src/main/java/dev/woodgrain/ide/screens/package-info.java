/**
 * The Title, Score and Text tabs.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.screens;

import org.jspecify.annotations.NullMarked;
