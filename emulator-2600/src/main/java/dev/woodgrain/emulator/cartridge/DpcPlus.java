package dev.woodgrain.emulator.cartridge;

import dev.woodgrain.emulator.arm.Thumb;
import dev.woodgrain.emulator.state.Archive;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * A DPC+ cartridge: six banks, and registers in the first 128 addresses of each. On a real one all this is the work
 * of a driver program at the start of the image, which is not run here.
 */
public final class DpcPlus extends Cartridge {
    public static final int IMAGE_SIZE = 0x8000;
    public static final int DRIVER_SIZE = 0xC00;

    // The 8K of RAM holds the driver, display RAM and the note table; the last two start as the image's last 5K.
    static final int DISPLAY = DRIVER_SIZE;
    static final int NOTES = DISPLAY + 0x1000;
    private static final int RAM_SIZE = 0x2000;

    private static final int BANKS = 6;
    private static final int FIRST_HOTSPOT = 0xFF6;
    private static final int READ_REGISTERS = 0x28;
    private static final int REGISTERS = 0x80;
    private static final int LDA_IMMEDIATE = 0xA9;

    /** ARM code starts with eight bytes that only switch to Thumb state. */
    private static final int THUMB_ENTRY = DRIVER_SIZE + 8;

    private static final int ARM_STACK = 0x1FB4;

    /** The CRC-32 of the driver that comes with batari Basic, the one version whose DFxFRACLOW clears the fraction. */
    private static final long BATARI_BASIC_DRIVER = 0xA45A045FL;

    private final byte[] ram = new byte[RAM_SIZE];
    private final DataFetcher[] fetchers = new DataFetcher[8];
    private final RandomNumbers random = new RandomNumbers();
    private final Music music;
    private final Thumb thumb;
    private final boolean clearsFraction;
    private final int[] parameters = new int[8];
    private int parameterCount;
    private boolean fastFetch;
    private boolean operandIsNext;
    private String fault = "";

    /** The image is {@link #IMAGE_SIZE} bytes. */
    public DpcPlus(byte[] image, int crystalHertz) {
        super(image);
        music = new Music(ram, crystalHertz);
        Arrays.setAll(fetchers, index -> new DataFetcher());
        System.arraycopy(image, 0, ram, 0, DRIVER_SIZE);
        System.arraycopy(image, DRIVER_SIZE + BANKS * BANK_SIZE, ram, DISPLAY, RAM_SIZE - DISPLAY);
        thumb = new Thumb(image, ram);
        CRC32 driver = new CRC32();
        driver.update(image, 0, DRIVER_SIZE);
        clearsFraction = driver.getValue() == BATARI_BASIC_DRIVER;
        // Fast fetch has to see every byte that is read.
        plainTo = 0;
        selectBank(BANKS - 1);
    }

    @Override
    int readSpecial(int offset, int dataBus, long cycle) {
        int value = romAt(offset);
        int address = operandIsNext && value < READ_REGISTERS ? value : offset;
        operandIsNext = false;
        if (address < READ_REGISTERS) {
            return readRegister(address, cycle);
        }
        switchBankAt(offset);
        operandIsNext = value == LDA_IMMEDIATE && fastFetch;
        return value;
    }

    private int readRegister(int register, long cycle) {
        int index = register & 7;
        DataFetcher fetcher = fetchers[index];
        return switch (register - index) {
            case 0x00 ->
                switch (index) {
                    case 0 -> random.next();
                    case 1 -> random.prior();
                    case 2, 3, 4 -> random.byteAt(index - 1);
                    case 5 -> music.amplitude(cycle);
                    default -> 0;
                };
            case 0x08 -> ram[DISPLAY + fetcher.next()] & 0xFF; // DFxDATA
            case 0x10 -> fetcher.flag() & ram[DISPLAY + fetcher.next()]; // DFxDATAW
            case 0x18 -> ram[DISPLAY + fetcher.nextFractional()] & 0xFF; // DFxFRACDATA
            default -> index < 4 ? fetcher.flag() : 0;
        };
    }

    @Override
    public void write(int offset, int value, long cycle) {
        if (offset >= REGISTERS) {
            switchBankAt(offset);
            return;
        }
        int index = offset & 7;
        DataFetcher fetcher = fetchers[index];
        switch (offset - index) {
            case 0x28 -> fetcher.writeFractionalLow(value, clearsFraction);
            case 0x30 -> fetcher.writeFractionalHigh(value);
            case 0x38 -> fetcher.writeIncrement(value);
            case 0x40 -> fetcher.writeTop(value);
            case 0x48 -> fetcher.writeBottom(value);
            case 0x50 -> fetcher.writeLow(value);
            case 0x60 -> ram[DISPLAY + fetcher.previous()] = (byte) value; // DFxPUSH
            case 0x68 -> fetcher.writeHigh(value);
            case 0x78 -> ram[DISPLAY + fetcher.next()] = (byte) value; // DFxWRITE
            default -> writeControl(offset, value);
        }
    }

    private void writeControl(int register, int value) {
        switch (register) {
            case 0x58 -> fastFetch = value == 0;
            case 0x59 -> addParameter(value);
            case 0x5A -> callFunction(value);
            case 0x5D, 0x5E, 0x5F -> music.writeWaveform(register - 0x5D, value);
            case 0x70 -> random.reset();
            case 0x71, 0x72, 0x73, 0x74 -> random.setByte(register - 0x71, value);
            case 0x75, 0x76, 0x77 -> music.writeNote(register - 0x75, value);
            default -> {}
        }
    }

    private void addParameter(int value) {
        if (parameterCount < parameters.length) {
            parameters[parameterCount++] = value;
        }
    }

    private void callFunction(int function) {
        int target = DISPLAY + fetchers[parameters[2] & 7].pointer();
        int count = parameters[3];
        switch (function) {
            case 0 -> parameterCount = 0;
            case 1 -> {
                int source = Math.min(DRIVER_SIZE + (parameters[1] << 8 | parameters[0]), IMAGE_SIZE);
                System.arraycopy(rom, source, ram, target, Math.min(count, IMAGE_SIZE - source));
                parameterCount = 0;
            }
            case 2 -> {
                Arrays.fill(ram, target, target + count, (byte) parameters[0]);
                parameterCount = 0;
            }
            case 254, 255 -> {
                if (fault.isEmpty()) {
                    fault = thumb.call(THUMB_ENTRY, DRIVER_SIZE, ARM_STACK).orElse("");
                }
            }
            default -> {}
        }
    }

    private void switchBankAt(int offset) {
        if (offset >= FIRST_HOTSPOT && offset < FIRST_HOTSPOT + BANKS) {
            selectBank(offset - FIRST_HOTSPOT);
        }
    }

    private void selectBank(int bank) {
        bankStart = DRIVER_SIZE + bank * BANK_SIZE;
    }

    @Override
    public int peekDisplayRam(int offset) {
        return ram[DISPLAY + (offset & 0xFFF)] & 0xFF;
    }

    @Override
    public void pokeDisplayRam(int offset, int value) {
        ram[DISPLAY + offset] = (byte) value;
    }

    @Override
    public int placeWrittenThrough(int offset) {
        int pointer = fetchers[offset & 7].pointer();
        return switch (offset & ~7) {
            case 0x60 -> pointer; // DFxPUSH
            case 0x78 -> pointer - 1; // DFxWRITE
            default -> -1;
        };
    }

    @Override
    public long armCycles() {
        return thumb.cycles();
    }

    @Override
    public Optional<String> fault() {
        return fault.isEmpty() ? Optional.empty() : Optional.of(fault);
    }

    @Override
    public void keepIn(Archive archive) {
        super.keepIn(archive);
        archive.keepAll(ram);
        for (DataFetcher fetcher : fetchers) {
            fetcher.keepIn(archive);
        }
        random.keepIn(archive);
        music.keepIn(archive);
        thumb.keepIn(archive);
        archive.keepAll(parameters);
        parameterCount = archive.keep(parameterCount);
        fastFetch = archive.keep(fastFetch);
        operandIsNext = archive.keep(operandIsNext);
        fault = archive.keep(fault);
    }
}
