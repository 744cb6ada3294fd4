package dev.woodgrain.codegen.basic;

import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Controls;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.Options;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.emulator.UnknownCartridgeException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Plays our build of a program beside stock batari Basic's, with the same random input. Both ROMs are
 * patched to start from one seed, and stock's to have our digits, so every pixel can be compared.
 */
final class SideBySide {
    /** {@code lda INTIM} or {@code ora INTIM}, before a store to {@code rand} or {@code RWRITE0}. */
    private static final Pattern TIMER_SEED = Pattern.compile("[\\r\\xAD]\\x84\\x02(?=\\x85\\xA2|\\x8D\\x71\\x10)");

    /** {@code lda #$5D} and {@code nop}. */
    private static final String FIXED_SEED = "\251\135\352";

    private static final int DPC_DRIVER_BYTES = 0xC00;
    private static final Pattern STOCK_FONT = Pattern.compile("(?m)^scoretable +(\\p{XDigit}{4})");
    private static final int FRAMES_PER_MOVE = 12;

    private final Console ours;
    private final Console stock;

    SideBySide(CompiledProgram program, StockBuild stockBuild) throws UnknownCartridgeException {
        Options options = Options.AUTOMATIC
                .withTv(program.symbols().getOrDefault("wg_pal", 0) == 1 ? Tv.PAL : Tv.NTSC)
                .withControllers(
                        program.symbols().containsKey("readpaddle") ? Controller.PADDLES : Controller.JOYSTICK);
        byte[] patched = seeded(stockBuild.rom());
        Matcher font = STOCK_FONT.matcher(stockBuild.symbols());
        if (font.find() && program.symbols().containsKey("scoretable")) {
            System.arraycopy(
                    program.rom(),
                    inKernelBank(program, program.symbols().get("scoretable")),
                    patched,
                    inKernelBank(program, Integer.parseInt(font.group(1), 16)),
                    program.symbols()
                                    .getOrDefault("font", 0)
                                    .equals(program.symbols().get("hex"))
                            ? 128
                            : 80);
        }
        ours = Console.of(seeded(program.rom()), options);
        stock = Console.of(patched, options);
    }

    /** The first frame that differs, in words. Where stock's frame runs over, ours may be shorter. */
    Optional<String> firstDifference(int frames, long seed) {
        Random random = new Random(seed);
        ours.runFrame();
        stock.runFrame();
        Controls controls = Controls.AT_REST;
        for (int number = 1; number <= frames; number++) {
            if (number % FRAMES_PER_MOVE == 0) {
                controls = randomControls(random);
                ours.setControls(controls);
                stock.setControls(controls);
            }
            Frame our = ours.runFrame();
            Frame their = stock.runFrame();
            // A "reboot" clears the chips in mid-frame, at a moment that depends on the speed of the code.
            boolean rebooting = controls.isOn(Control.RESET)
                    && their.scanlines() != stock.tv().scanlines();
            Optional<String> difference = rebooting ? Optional.empty() : compare(our, their);
            if (difference.isPresent()) {
                return Optional.of("frame " + number + ": " + difference.get());
            }
        }
        return Optional.empty();
    }

    private Optional<String> compare(Frame our, Frame their) {
        byte[] ourPixels = pixels(our);
        byte[] theirPixels = pixels(their);
        int at = Arrays.mismatch(ourPixels, theirPixels);
        if (at >= 0) {
            return Optional.of(String.format(
                    Locale.ROOT,
                    "pixel %d of row %d is $%02X, not $%02X",
                    at % Frame.WIDTH,
                    at / Frame.WIDTH,
                    ourPixels[at],
                    theirPixels[at]));
        }
        int usual = ours.tv().scanlines();
        return our.scanlines() > Math.max(usual, their.scanlines())
                        || (our.scanlines() < usual && their.scanlines() == usual)
                ? Optional.of(our.scanlines() + " scanlines, not " + their.scanlines())
                : Optional.empty();
    }

    private static byte[] pixels(Frame frame) {
        byte[] pixels = new byte[Frame.WIDTH * frame.height()];
        frame.copyPicture(pixels);
        return pixels;
    }

    private static Controls randomControls(Random random) {
        Controls controls = Controls.AT_REST;
        for (Control control : EnumSet.range(Control.P0_UP, Control.PADDLE3_FIRE)) {
            controls = controls.with(control, random.nextInt(4) == 0);
        }
        return controls.with(Control.RESET, random.nextInt(25) == 0)
                .with(Control.SELECT, random.nextInt(25) == 0)
                .withPaddle(random.nextInt(4), random.nextInt(Controls.MAX_KILOHMS));
    }

    static byte[] seeded(byte[] rom) {
        return TIMER_SEED
                .matcher(new String(rom, StandardCharsets.ISO_8859_1))
                .replaceAll(FIXED_SEED)
                .getBytes(StandardCharsets.ISO_8859_1);
    }

    private static int inKernelBank(CompiledProgram program, int address) {
        int size = program.rom().length;
        int bank = Math.min(size, 4096);
        return (program.cartridge().equals("DPC+") ? DPC_DRIVER_BYTES : size - bank) + address % bank;
    }
}
