/**
 * The Sound tab, and what the Music tab shares with it: listening, and files.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.sound;

import org.jspecify.annotations.NullMarked;
