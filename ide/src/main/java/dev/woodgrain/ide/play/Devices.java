package dev.woodgrain.ide.play;

import java.util.Optional;
import java.util.function.Supplier;

/** How to open what a game is heard and played with. A computer may have neither. */
public record Devices(Supplier<Optional<SoundDevice>> sound, Supplier<Optional<Gamepads>> gamepads) {
    public static final Devices OF_THIS_COMPUTER = new Devices(SoundCard::open, () -> Gamepads.open());
}
