package dev.woodgrain.emulator.cpu;

/** The processor's pins. Each call is one clock cycle, and carries all 16 bits of the address. */
public interface Bus {
    int read(int address);

    void write(int address, int value);
}
