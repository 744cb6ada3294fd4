package dev.woodgrain.codegen.basic.kernel;

import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What a program's {@code set} and {@code const} lines ask of the kernel.
 *
 * <p>Switches such as {@code pfscore}, {@code noscore}, {@code shakescreen} and {@code rand16} need no entry here: the
 * kernel's source asks the assembler whether the program has defined those names.
 *
 * @param constants the program's constants whose values are known, of which the kernel reads {@code pfres},
 *     {@code pfrowheight} and {@code font}; and {@code legacy} in hundredths, {@code debugscore},
 *     {@code debugcycles}, {@code overscan_time} and {@code vblank_time}, which the kernel then defines; on DPC+,
 *     {@code dpcspritemax}, and the {@code wg_watched_latch} and {@code wg_watched_bit} of a collision
 */
public record KernelSettings(Cartridge cartridge, Tv tv, Set<KernelOption> options, Map<String, Integer> constants) {
    public static final KernelSettings DEFAULT =
            new KernelSettings(new Cartridge(4, false), Tv.NTSC, Set.of(), Map.of());

    /** The television standard, which decides the number of scanlines. */
    public enum Tv {
        NTSC,
        PAL
    }

    public KernelSettings {
        options = Set.copyOf(options);
        constants = Map.copyOf(constants);
    }

    public boolean has(KernelOption option) {
        return options.contains(option);
    }

    public OptionalInt constant(String name) {
        Integer value = constants.get(name);
        return value == null ? OptionalInt.empty() : OptionalInt.of(value);
    }
}
