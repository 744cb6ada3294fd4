package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Options;
import dev.woodgrain.emulator.Port;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.emulator.UnknownCartridgeException;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/** A ROM to play, and what is known about it. */
public final class Cartridge {
    private final byte[] rom;
    private final Options options;
    private final boolean readsPaddles;
    private final Map<Port, Controller> controllers;

    public Cartridge(byte[] rom, Optional<Tv> tv, boolean readsPaddles) {
        this(rom, tv, readsPaddles, Map.of());
    }

    /** The ports that are named get these controllers, unless the user says otherwise. */
    public Cartridge(byte[] rom, Optional<Tv> tv, boolean readsPaddles, Map<Port, Controller> controllers) {
        this.controllers = Map.copyOf(controllers);
        this.rom = rom.clone();
        this.options = tv.map(Options.AUTOMATIC::withTv).orElse(Options.AUTOMATIC);
        this.readsPaddles = readsPaddles;
    }

    /** A ROM from a file, of which nothing is known. */
    public static Cartridge of(byte[] image) throws UnknownCartridgeException {
        return new Cartridge(image, Optional.of(Console.of(image).tv()), false);
    }

    public Cartridge playedOn(Tv tv) {
        return new Cartridge(rom, Optional.of(tv), readsPaddles, controllers);
    }

    public boolean readsPaddles() {
        return readsPaddles;
    }

    public Map<Port, Controller> controllers() {
        return controllers;
    }

    public boolean playsLike(Cartridge other) {
        return Arrays.equals(rom, other.rom) && options.equals(other.options) && controllers.equals(other.controllers);
    }

    Console switchOn() throws UnknownCartridgeException {
        return Console.of(rom, options);
    }
}
