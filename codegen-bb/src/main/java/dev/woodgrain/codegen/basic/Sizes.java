package dev.woodgrain.codegen.basic;

import java.util.List;

/**
 * How much of the cartridge and the console a program takes, in bytes.
 *
 * @param programBytes the program's own code and data, without the kernel, its routines or padding
 * @param ramBytesUsed how many of the bytes that are free for variables the program names
 * @param ramBytesFree how many more there are
 */
public record Sizes(List<Bank> banks, int programBytes, int ramBytesUsed, int ramBytesFree) {
    /** One bank of ROM. Banks count from 1. */
    public record Bank(int number, int bytesUsed, int bytesFree) {}

    public Sizes {
        banks = List.copyOf(banks);
    }

    public int romBytesUsed() {
        return banks.stream().mapToInt(Bank::bytesUsed).sum();
    }

    public int romBytesFree() {
        return banks.stream().mapToInt(Bank::bytesFree).sum();
    }
}
