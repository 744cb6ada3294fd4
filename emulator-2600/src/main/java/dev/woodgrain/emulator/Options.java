package dev.woodgrain.emulator;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a console is set up before it is switched on. Immutable. */
public final class Options {
    /** Joysticks in both ports; the television standard and the cartridge type are worked out from the image. */
    public static final Options AUTOMATIC = new Options(null, null, Controller.JOYSTICK);

    private final @Nullable Tv tv;
    private final @Nullable CartridgeType cartridge;
    private final Controller controller;

    private Options(@Nullable Tv tv, @Nullable CartridgeType cartridge, Controller controller) {
        this.tv = tv;
        this.cartridge = cartridge;
        this.controller = controller;
    }

    /** Fixes the television standard, which saves the 60 trial frames that working it out takes. */
    public Options withTv(Tv newTv) {
        return new Options(newTv, cartridge, controller);
    }

    /** Fixes the cartridge type. */
    public Options withCartridge(CartridgeType newCartridge) {
        return new Options(tv, newCartridge, controller);
    }

    /** Plugs this kind of controller into both ports. */
    public Options withControllers(Controller newController) {
        return new Options(tv, cartridge, newController);
    }

    Optional<Tv> tv() {
        return Optional.ofNullable(tv);
    }

    Optional<CartridgeType> cartridge() {
        return Optional.ofNullable(cartridge);
    }

    Controller controller() {
        return controller;
    }
}
