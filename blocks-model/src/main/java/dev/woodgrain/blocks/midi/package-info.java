/**
 * Turns a MIDI file into a song for two channels.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.blocks.midi;

import org.jspecify.annotations.NullMarked;
