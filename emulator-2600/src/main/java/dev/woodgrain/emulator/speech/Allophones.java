package dev.woodgrain.emulator.speech;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The 72 sounds of speech. Lengths, and the frequencies of the voiced consonants and of hiss, follow Andrew Davie's
 * measurements of two real chips. A vowel's formants lie between those and Peterson and Barney's averages for men.
 */
final class Allophones {
    static final int FIRST_CODE = 128;

    private static final int SLIDE_MILLIS = 25;
    private static final int CLOSURE_MILLIS = 30;
    private static final int VOICE_BAR_LEVEL = 9;

    /** The measured lengths include a fade, which only the last of a run of sounds has. */
    private static final int FADE_MILLIS = 20;

    /**
     * In the order of their codes: name, kind and milliseconds; then F1, F2 and F3 with their levels, and the centre
     * and level of the hiss; or the two sounds that a glide joins. Silent formants still bend the vowels on either
     * side, which is much of what tells P from T from K.
     */
    private static final String TABLE = """
            IY   held  125   272 2240 2750  22 22 14
            IH   held  140   370 1870 2500  25 25 13
            EY   held  140   500 1860 2420  26 24 13
            EH   held  140   570 1750 2430  26 22 13
            AY   held  155   690 1690 2300  28 20 11
            AX   held  135   528 1504 2384  25 22 12
            UX   held  140   630 1260 2370  27 22 12
            OH   held  135   715 1120 2400  26 22 11
            AW   held  135   635  900 2430  24 24  8
            OW   held  125   528  864 2336  22 24  6
            UH   held  125   445 1040 2250  21 22  6
            UW   held  120   348  960 2170  22 19  5
            MM   held  100   272  768 1424  15  2  3
            NE   held  100   272 1536 2512  14  3  5
            NO   held  105   272 1136 2512  14  3  5
            NGE  held  100   352 2240 2700  13  4  2
            NGO  held   95   368 1472 1904  13  3  5
            LE   held  115   420  960 2640  14 12  4
            LO   held  110   420  864 2448  14 13  4
            WW   held  110   380  740 2096  14 14  2
            RR   held  125   470 1320 1664  19 18 10
            IYRR glide 250  IY RR
            EYRR glide 255  EY RR
            AXRR glide 255  AX RR
            AWRR glide 255  AW RR
            OWRR glide 225  OW RR
            EYIY glide 225  EY IY
            OHIY glide 265  OH IY
            OWIY glide 270  OW IY
            OHIH glide 240  OH IH
            IYEH glide 225  IY EH
            EHLL glide 185  EH LE
            IYUW glide 235  IY UW
            AXUW glide 215  AX UW
            IHWW glide 265  IH WW
            AYWW glide 260  AY WW
            OWWW glide 220  OW WW
            JH   stop   55   272 1968 2800   7  2  2  2672 5
            VV   held  105   300 1200 2288   8  4  3  1536 1
            ZZ   held  105   272 1472 2336  11  4  4  3984 6
            ZH   held   95   300 1648 2700   9  5  2  2592 4
            DH   held   95   288 1584 2336   9  6  3  2304 1
            BE   stop   40   320 1400 2224  20 16  7  1200 1
            BO   stop   50   320  900 2300  20 14  6   900 1
            EB   stop   35   320 1300 2176   8  5  3  1200 1
            OB   stop   25   320  900 2300  10  7  3   900 1
            DE   stop   40   272 1920 2640  17 14  8  3000 3
            DO   stop   30   320 1600 2550  16 13  8  2832 3
            ED   stop   40   288 1936 2624   8  5  3  2800 2
            OD   stop   35   272 1504 2432   8  5  3  2600 2
            GE   stop   35   272 2150 2600  13  8  6  2100 3
            GO   stop   45   272 1600 2200  13  8  3  1600 3
            EG   stop   30   272 2096 2600  10  6  3  2128 2
            OG   stop   25   272 1200 2100  10  6  2  1504 2
            CH   stop   55   300 1900 2700   0  0  0  2864 7
            HE   held   70   500 1800 2500   0  0  0  1712 2
            HO   held   70   600 1100 2400   0  0  0  1392 2
            WH   held   70   380  740 2096   0  0  0   752 2
            FF   held   75   300 1100 2200   0  0  0  3008 2
            SE   held   90   350 1600 2600   0  0  0  3900 8
            SO   held   95   350 1500 2600   0  0  0  3700 8
            SH   held   65   300 1850 2700   0  0  0  2784 7
            TH   held   45   300 1400 2600   0  0  0  2336 1
            TT   stop   30   350 1650 2600   0  0  0  3184 6
            TU   stop   80   350 1650 2600   0  0  0  3184 5
            TS   stop   95   350 1600 2600   0  0  0  3808 8
            KE   stop   25   300 2200 2700   0  0  0  2016 6
            KO   stop   25   300 1500 2200   0  0  0  1616 6
            EK   stop   15   300 2200 2700   0  0  0  2000 5
            OK   stop   15   300 1400 2200   0  0  0  1824 5
            PE   stop   55   350 1200 2200   0  0  0   900 2
            PO   stop   55   350  850 2200   0  0  0   600 2
            """;

    static final List<List<Part>> ALL = read();

    private Allophones() {}

    private static List<List<Part>> read() {
        Map<String, Timbre> timbres = new HashMap<>();
        List<List<Part>> sounds = new ArrayList<>();
        for (String row : TABLE.lines().toList()) {
            String[] words = row.split(" +", -1);
            int millis = Integer.parseInt(words[2]);
            if (words[1].equals("glide")) {
                sounds.add(glide(
                        millis - FADE_MILLIS,
                        Objects.requireNonNull(timbres.get(words[3])),
                        Objects.requireNonNull(timbres.get(words[4]))));
            } else {
                Timbre timbre = timbre(words);
                timbres.put(words[0], timbre);
                sounds.add(words[1].equals("stop") ? stop(millis, timbre) : held(millis, timbre));
            }
        }
        return List.copyOf(sounds);
    }

    private static Timbre timbre(String[] words) {
        Timbre timbre = new Timbre();
        for (int tone = 0; tone < Timbre.TONES; tone++) {
            timbre.with(tone, Integer.parseInt(words[3 + tone]), Integer.parseInt(words[6 + tone]));
        }
        return words.length > 9
                ? timbre.with(Timbre.HISS, Integer.parseInt(words[9]), Integer.parseInt(words[10]))
                : timbre;
    }

    private static List<Part> held(int millis, Timbre timbre) {
        return List.of(Part.held(isVoiced(timbre) ? millis - FADE_MILLIS : millis, SLIDE_MILLIS, timbre));
    }

    /** It holds for a fifth, moves for seven tenths, and holds again. */
    private static List<Part> glide(int millis, Timbre from, Timbre to) {
        return List.of(
                Part.held(millis / 5, SLIDE_MILLIS, from),
                new Part(millis * 7 / 10, 1, true, from, to),
                Part.held(millis / 10, 1, to));
    }

    /** The mouth closes, in silence or over a low hum, and bursts open. */
    private static List<Part> stop(int millis, Timbre release) {
        Timbre closed = release.humming(isVoiced(release) ? VOICE_BAR_LEVEL : 0);
        return List.of(Part.held(CLOSURE_MILLIS, CLOSURE_MILLIS / 2, closed), Part.held(millis, Part.AT_ONCE, release));
    }

    private static boolean isVoiced(Timbre timbre) {
        return timbre.levels[0] > 0;
    }
}
