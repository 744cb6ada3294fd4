package dev.woodgrain.codegen.generator.program;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The variables of the standard kernel and the registers of the console, by their batari Basic names. */
public final class Hardware {
    private static final Map<String, Cell> CELLS = Stream.of("""
                    player0x player1x missile0x missile1x ballx player0y player1y missile0y missile1y bally
                    player0height player1height missile0height missile1height ballheight
                    score scorecolor pfscore1 pfscore2 pfscorecolor rand rand16 paddle currentpaddle
                    COLUP0 COLUP1 COLUPF COLUBK CTRLPF NUSIZ0 NUSIZ1 REFP0 REFP1
                    AUDC0 AUDC1 AUDF0 AUDF1 AUDV0 AUDV1
                    """.split("\\s+"))
            .collect(Collectors.toUnmodifiableMap(
                    name -> name, name -> new Cell(name, Cell.Type.BYTE, Cell.Owner.KERNEL, 1)));

    /** The second byte of the random generator: a kernel name that the program must find room for. */
    public static final Cell RAND16 = named("rand16");

    private Hardware() {}

    public static Cell named(String name) {
        return Objects.requireNonNull(CELLS.get(name), name);
    }
}
