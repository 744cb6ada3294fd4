package dev.woodgrain.blocks.sound;

import dev.woodgrain.blocks.project.Waveform;

/** What a channel's three registers hold for one frame. */
public record Moment(Waveform waveform, int pitch, int volume) {
    public static final Moment SILENT = new Moment(Waveform.SILENCE, 0, 0);
}
