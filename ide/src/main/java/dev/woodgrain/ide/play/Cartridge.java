package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Options;
import dev.woodgrain.emulator.Port;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.emulator.UnknownCartridgeException;
import dev.woodgrain.ide.debug.GameMap;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/** A ROM to play, and what is known about it. */
public final class Cartridge {
    private final byte[] rom;
    private final Optional<Tv> tv;
    private final boolean readsPaddles;
    private final Map<Port, Controller> controllers;
    private final Optional<GameMap> map;

    public Cartridge(byte[] rom, Optional<Tv> tv, boolean readsPaddles) {
        this(rom, tv, readsPaddles, Map.of());
    }

    /** The ports that are named get these controllers, unless the user says otherwise. */
    public Cartridge(byte[] rom, Optional<Tv> tv, boolean readsPaddles, Map<Port, Controller> controllers) {
        this(rom, tv, readsPaddles, controllers, Optional.empty());
    }

    private Cartridge(
            byte[] rom,
            Optional<Tv> tv,
            boolean readsPaddles,
            Map<Port, Controller> controllers,
            Optional<GameMap> map) {
        this.map = map;
        this.controllers = Map.copyOf(controllers);
        this.rom = rom.clone();
        this.tv = tv;
        this.readsPaddles = readsPaddles;
    }

    /** A ROM from a file, of which nothing is known. */
    public static Cartridge of(byte[] image) throws UnknownCartridgeException {
        return new Cartridge(image, Optional.of(Console.of(image).tv()), false);
    }

    public Cartridge playedOn(Tv chosen) {
        return new Cartridge(rom, Optional.of(chosen), readsPaddles, controllers, map);
    }

    /** The same, with a way to see inside it. */
    public Cartridge mappedBy(GameMap known) {
        return new Cartridge(rom, tv, readsPaddles, controllers, Optional.of(known));
    }

    public Optional<GameMap> map() {
        return map;
    }

    public boolean readsPaddles() {
        return readsPaddles;
    }

    public Map<Port, Controller> controllers() {
        return controllers;
    }

    public boolean playsLike(Cartridge other) {
        return Arrays.equals(rom, other.rom) && tv.equals(other.tv) && controllers.equals(other.controllers);
    }

    Console switchOn() {
        try {
            return Console.of(rom, tv.map(Options.AUTOMATIC::withTv).orElse(Options.AUTOMATIC));
        } catch (UnknownCartridgeException e) {
            throw new IllegalArgumentException("A ROM is checked before it is inserted.", e);
        }
    }
}
