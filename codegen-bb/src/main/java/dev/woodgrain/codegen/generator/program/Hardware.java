package dev.woodgrain.codegen.generator.program;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The variables of the kernels and the registers of the console and the cartridge, by their batari Basic names. */
public final class Hardware {
    private static final Map<String, Cell> CELLS = new ConcurrentHashMap<>();

    /** The second byte of the standard kernel's random generator. */
    public static final Cell RAND16 = named("rand16");

    /** Counts down to the frame's end. */
    public static final Cell TIMER = named("INTIM");

    /** Reading it pulls a byte from the DPC+ data stack. */
    public static final Cell STACK_TOP = named("DF7DATA");

    /** Writing it pushes one. */
    public static final Cell STACK_PUSH = named("DF7PUSH");

    private static final Pattern DPC_PLUS_PORT = Pattern.compile(
            "DF[0-7][A-Z]+|RANDOM.+|RRESET|RWRITE.|AMPLITUDE|FASTFETCH|PARAMETER|CALLFUNCTION" + "|WAVEFORM.|NOTE.");
    private static final Pattern RIOT_PORT = Pattern.compile("SWCH[AB]|SW[AB]CNT|INTIM|TIMINT|TIM\\d+T|T1024T");
    private static final Pattern SUPERCHIP_PORT = Pattern.compile("[rw]\\d{3}");

    private Hardware() {}

    /** The same cell each time for the same name. */
    public static Cell named(String name) {
        if (name.startsWith("_") && !name.equals("_NUSIZ1")) {
            throw new IllegalArgumentException(name + " is no name of a kernel's.");
        }
        return CELLS.computeIfAbsent(name, first -> new Cell(name, Cell.Type.BYTE, Cell.Owner.KERNEL, 1));
    }

    /** One of the registers of a DPC+ data fetcher, such as {@code DF2LOW}. */
    public static Cell fetcher(int number, String register) {
        return named("DF" + number + register);
    }

    /** Whether it is a kernel's name that the program must find a byte for. */
    public static boolean needsRoom(Cell cell) {
        return cell == RAND16 || cell == named("shakescreen");
    }

    /** Whether each read and each write does something, so that none may be left out. */
    public static boolean isPort(Cell cell) {
        return cell.owner() == Cell.Owner.KERNEL
                && (DPC_PLUS_PORT.matcher(cell.name()).matches()
                        || RIOT_PORT.matcher(cell.name()).matches());
    }

    /** Whether an instruction needs two bytes for the address of what has this name. */
    public static boolean isBeyondZeroPage(String name) {
        return Stream.of(DPC_PLUS_PORT, RIOT_PORT, SUPERCHIP_PORT)
                .anyMatch(names -> names.matcher(name).matches());
    }
}
