package dev.woodgrain.emulator.cartridge;

import dev.woodgrain.emulator.state.Archive;

/**
 * Atari's own cartridges: up to eight banks, each chosen by touching its hotspot, and perhaps a Superchip. The
 * Superchip's RAM is written at the first 128 addresses and read at the next 128.
 */
public final class AtariCartridge extends Cartridge {
    static final int SUPERCHIP_SIZE = 128;

    private final int banks;
    private final int firstHotspot;
    private final byte[] ram;
    private final boolean plusRom;

    /** An image that is too short for the banks is repeated, as the unconnected address lines would repeat it. */
    public AtariCartridge(byte[] image, int banks, boolean superchip) {
        super(new byte[banks * BANK_SIZE]);
        for (int start = 0; start < rom.length; start += image.length) {
            System.arraycopy(image, 0, rom, start, Math.min(image.length, rom.length - start));
        }
        this.banks = banks;
        firstHotspot = switch (banks) {
            case 1 -> BANK_SIZE;
            case 2 -> 0xFF8;
            case 4 -> 0xFF6;
            default -> 0xFF4;
        };
        ram = new byte[superchip ? SUPERCHIP_SIZE : 0];
        plainFrom = 2 * ram.length;
        plusRom = PlusRom.isOne(rom);
        plainTo = plusRom ? PlusRom.ANSWER : firstHotspot;
        // A real cartridge wakes in any bank. These are the ones that games have come to expect from emulators.
        bankStart = banks == 2 ? BANK_SIZE : 0;
    }

    @Override
    int readSpecial(int offset, int dataBus, long cycle) {
        // Reading the write port is a write, of whatever is floating on the bus.
        write(offset, dataBus, cycle);
        return peek(offset);
    }

    @Override
    public void write(int offset, int value, long cycle) {
        if (offset < ram.length) {
            ram[offset] = (byte) value;
        } else if (offset >= firstHotspot && offset < firstHotspot + banks) {
            bankStart = (offset - firstHotspot) * BANK_SIZE;
        }
    }

    @Override
    public int peek(int offset) {
        if (plusRom && (offset == PlusRom.ANSWER || offset == PlusRom.ANSWER_LENGTH)) {
            return 0;
        }
        return offset < plainFrom ? ram[offset % SUPERCHIP_SIZE] & 0xFF : romAt(offset);
    }

    @Override
    public boolean poke(int offset, int value) {
        if (offset < plainFrom) {
            ram[offset % SUPERCHIP_SIZE] = (byte) value;
        }
        return offset < plainFrom;
    }

    @Override
    public int placeWrittenThrough(int offset) {
        return offset < ram.length ? BANK_SIZE + SUPERCHIP_SIZE + offset : -1;
    }

    @Override
    public void keepIn(Archive archive) {
        super.keepIn(archive);
        archive.keepAll(ram);
    }
}
