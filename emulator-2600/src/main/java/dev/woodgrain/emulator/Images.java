package dev.woodgrain.emulator;

import dev.woodgrain.emulator.cartridge.AtariCartridge;
import dev.woodgrain.emulator.cartridge.Cartridge;
import dev.woodgrain.emulator.cartridge.DpcPlus;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;

/** Tells the kind of cartridge from its image, which is only the ROM's bytes and has no header to say so. */
final class Images {
    private static final int K = 1024;
    private static final int SMALLEST = 64;
    private static final int LARGEST = 32 * K;

    /** Dumps often end in a few bytes of checksum or padding. */
    private static final int MOST_SPARE_BYTES = 32;

    private static final int SUPERCHIP_PORT = 128;
    private static final String DPC_PLUS_NAME = "DPC+";

    private Images() {}

    static CartridgeType recognise(byte[] image) throws UnknownCartridgeException {
        int size = romSize(image);
        if (image.length == DpcPlus.IMAGE_SIZE - DpcPlus.DRIVER_SIZE) {
            return CartridgeType.DPC_PLUS;
        }
        if (size < SMALLEST || size > LARGEST || image.length - size > (size < K ? 0 : MOST_SPARE_BYTES)) {
            throw refusal(image);
        }
        if (size <= 4 * K) {
            return size == 4 * K ? CartridgeType.PLAIN_4K : CartridgeType.PLAIN_2K;
        }
        if (size == DpcPlus.IMAGE_SIZE && namesDpcPlusTwice(image)) {
            return CartridgeType.DPC_PLUS;
        }
        boolean superchip = leavesRoomForSuperchip(image, size);
        return switch (size / K) {
            case 8 -> superchip ? CartridgeType.F8SC : CartridgeType.F8;
            case 16 -> superchip ? CartridgeType.F6SC : CartridgeType.F6;
            default -> superchip ? CartridgeType.F4SC : CartridgeType.F4;
        };
    }

    static Cartridge load(byte[] image, CartridgeType type, Tv tv) throws UnknownCartridgeException {
        if (image.length < SMALLEST) {
            throw refusal(image);
        }
        byte[] rom = Arrays.copyOf(image, Math.min(romSize(image), LARGEST));
        return switch (type) {
            case PLAIN_2K -> new AtariCartridge(Arrays.copyOf(rom, Math.min(rom.length, 2 * K)), 1, false);
            case PLAIN_4K -> new AtariCartridge(rom, 1, false);
            case F8, F8SC -> new AtariCartridge(rom, 2, type == CartridgeType.F8SC);
            case F6, F6SC -> new AtariCartridge(rom, 4, type == CartridgeType.F6SC);
            case F4, F4SC -> new AtariCartridge(rom, 8, type == CartridgeType.F4SC);
            case DPC_PLUS -> new DpcPlus(withDriver(image), tv.raster().crystalHertz());
        };
    }

    /** Early DPC+ images came without the driver, and everything else is placed as if it were there. */
    private static byte[] withDriver(byte[] image) {
        byte[] whole = new byte[DpcPlus.IMAGE_SIZE];
        int length = Math.min(image.length, whole.length);
        System.arraycopy(image, 0, whole, whole.length - length, length);
        return whole;
    }

    /** The driver has its name in it twice. Stella looks for that, so images without the driver imitate it. */
    private static boolean namesDpcPlusTwice(byte[] image) {
        String text = new String(image, StandardCharsets.ISO_8859_1);
        return text.indexOf(DPC_PLUS_NAME, text.indexOf(DPC_PLUS_NAME) + DPC_PLUS_NAME.length() + 1) >= 0;
    }

    private static int romSize(byte[] image) {
        return Integer.highestOneBit(image.length);
    }

    /** A dump shows the Superchip's two ports as the same 128 bytes twice, at the start of every bank. */
    private static boolean leavesRoomForSuperchip(byte[] image, int size) {
        for (int bank = 0; bank < size; bank += 4 * K) {
            int readPort = bank + SUPERCHIP_PORT;
            if (!Arrays.equals(image, bank, readPort, image, readPort, readPort + SUPERCHIP_PORT)) {
                return false;
            }
        }
        return true;
    }

    private static UnknownCartridgeException refusal(byte[] image) {
        return new UnknownCartridgeException(String.format(
                Locale.ROOT,
                "An image of %,d bytes is not a cartridge that Woodgrain knows. "
                        + "It plays 2K, 4K, F8 (8K), F6 (16K), F4 (32K), the last three with Superchip too, and DPC+.",
                image.length));
    }
}
