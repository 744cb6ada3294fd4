/**
 * The Music tab: a song's sequence, its patterns and tracks, the piano roll, and the import of MIDI files.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.music;

import org.jspecify.annotations.NullMarked;
