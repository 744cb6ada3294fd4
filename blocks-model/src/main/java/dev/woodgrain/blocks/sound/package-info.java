/**
 * What sounds and songs come to, frame by frame, how well they are in tune, and how a MIDI file becomes a song.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.blocks.sound;

import org.jspecify.annotations.NullMarked;
