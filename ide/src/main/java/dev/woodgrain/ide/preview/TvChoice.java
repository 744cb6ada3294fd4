package dev.woodgrain.ide.preview;

import dev.woodgrain.emulator.Tv;
import dev.woodgrain.ide.play.Cartridge;

/** The television that the user has chosen to play on. */
public enum TvChoice {
    /** NTSC or PAL, by the length of the game's frames. */
    AUTOMATIC,
    NTSC,
    PAL,
    PAL60;

    Cartridge tune(Cartridge cartridge) {
        return this == AUTOMATIC ? cartridge : cartridge.playedOn(Tv.valueOf(name()));
    }
}
