package dev.woodgrain.blocks.speech;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The bytes that the speech chip understands, by the names that users type. */
public final class Codes {
    private static final int FIRST_SOUND = 128;
    private static final int VOLUME = 20;
    private static final int UNUSED = 27;
    private static final int DELAY = 30;

    /** In the order of their codes, each with a word that has it. */
    private static final String ALLOPHONES = """
            IY see, IH sit, EY gate, EH met, AY hat, AX cotton, UX luck, OH hot, AW father, OW comb, UH book, UW food,
            MM milk, NE nip, NO snow, NGE think, NGO song, LE lake, LO clock, WW wool, RR ray,
            IYRR hear, EYRR hair, AXRR bird, AWRR farm, OWRR corn, EYIY ate, OHIY mice, OWIY boy, OHIH sky, IYEH yes,
            EHLL saddle, IYUW cute, AXUW brown, IHWW two, AYWW owl, OWWW go,
            JH jet, VV vest, ZZ zoo, ZH azure, DH there,
            BE bear, BO bone, EB web, OB tub, DE deep, DO dog, ED could, OD bud, GE get, GO got, EG wig, OG dog,
            CH church, HE help, HO hot, WH white, FF off, SE see, SO so, SH ship, TH thin,
            TT sit, TU ten, TS parts, KE key, KO comb, EK speak, OK book, PE people, PO paw""";

    private static final Map<String, String> EXAMPLES = new LinkedHashMap<>();
    private static final Map<String, List<Integer>> BY_NAME = new LinkedHashMap<>();
    private static final Map<Integer, String> BY_CODE = new HashMap<>();

    static {
        Stream.of(ALLOPHONES.split(",\\s+", -1))
                .map(pair -> pair.split(" ", -1))
                .forEach(pair -> EXAMPLES.put(pair[0], pair[1]));
        List<String> sounds = new ArrayList<>(EXAMPLES.keySet());
        Stream.of("R10", "A10", "B10", "C10", "D12", "M3")
                .forEach(family -> IntStream.range(0, Integer.parseInt(family.substring(1)))
                        .forEach(member -> sounds.add(family.substring(0, 1) + member)));
        number(FIRST_SOUND, sounds);
        number(1, List.of("PAUSE100", "PAUSE200", "PAUSE700", "PAUSE30", "PAUSE60", "PAUSE90", "FAST", "SLOW"));
        number(14, List.of("STRESS", "RELAX"));
        number(VOLUME, List.of("VOLUME", "SPEED", "PITCH", "BEND"));
        number(DELAY, List.of("DELAY"));
        // The chip has no such pause.
        BY_NAME.put("PAUSE1000", List.of(DELAY, 100));
    }

    private Codes() {}

    /** Nothing if there is no such name. */
    public static List<Integer> named(String name) {
        return BY_NAME.getOrDefault(name, List.of());
    }

    public static String nameOf(int code) {
        return BY_CODE.getOrDefault(code, "#" + code);
    }

    /** The name of each allophone, and a word that has it. */
    public static Map<String, String> examples() {
        return Collections.unmodifiableMap(EXAMPLES);
    }

    /** Whether it is an allophone or an effect. */
    public static boolean isSound(int code) {
        return code >= FIRST_SOUND;
    }

    /** Whether the chip takes the byte after this code as its value. */
    public static boolean takesValue(int code) {
        return code >= VOLUME && code <= DELAY && code != UNUSED;
    }

    /** The codes as commands: each by itself, or with its value. */
    public static List<List<Integer>> commands(List<Integer> codes) {
        List<List<Integer>> commands = new ArrayList<>();
        int at = 0;
        while (at < codes.size()) {
            int end = Math.min(codes.size(), at + (takesValue(codes.get(at)) ? 2 : 1));
            commands.add(codes.subList(at, end));
            at = end;
        }
        return commands;
    }

    static Set<String> names() {
        return BY_NAME.keySet();
    }

    private static void number(int firstCode, List<String> names) {
        for (int index = 0; index < names.size(); index++) {
            BY_NAME.put(names.get(index), List.of(firstCode + index));
            BY_CODE.put(firstCode + index, names.get(index));
        }
    }
}
