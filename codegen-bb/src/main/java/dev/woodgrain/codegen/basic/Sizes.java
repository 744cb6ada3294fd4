package dev.woodgrain.codegen.basic;

import java.util.List;
import java.util.SortedMap;

/**
 * How much of the cartridge and the console a program takes, in bytes.
 *
 * @param programBytes the program's own code and data, without the kernel, its routines or padding
 * @param tableBytes those of them that are tables
 * @param graphics for each line that is the first to show some graphics, the most ROM that they take
 * @param variables the address at which to read each byte that is free for variables and that the program names, with
 *     the names that it has
 * @param ramBytesFree how many more such bytes there are
 */
public record Sizes(
        List<Bank> banks,
        int programBytes,
        int tableBytes,
        SortedMap<Integer, Integer> graphics,
        SortedMap<Integer, List<String>> variables,
        int ramBytesFree) {
    /** One bank of ROM. Banks count from 1. */
    public record Bank(int number, int bytesUsed, int bytesFree) {}

    public Sizes {
        banks = List.copyOf(banks);
    }

    public int graphicsBytes() {
        return graphics.values().stream().mapToInt(Integer::intValue).sum();
    }

    public int ramBytesUsed() {
        return variables.size();
    }

    public int romBytesUsed() {
        return banks.stream().mapToInt(Bank::bytesUsed).sum();
    }

    public int romBytesFree() {
        return banks.stream().mapToInt(Bank::bytesFree).sum();
    }
}
