package dev.woodgrain.emulator.speech;

import java.util.List;
import java.util.stream.Stream;

/**
 * The 55 sound effects. They are likenesses: each follows the main sweeps that Andrew Davie measured on real chips, and
 * leaves out their finer detail.
 */
final class Effects {
    static final int FIRST_CODE = 200;

    private static final double LEVEL_OF_TONES = 42;
    private static final double LEVEL_OF_HISS = 18;

    /**
     * In the order of their codes: a name, then parts between commas. A part is its milliseconds, and any of: up to
     * three tones in Hz, steady or sweeping; {@code hiss} and its centre; {@code voiced}; {@code fading}.
     */
    private static final String TABLE = """
            R0  80 800 400>600
            R1  80 1100 700>750
            R2  80 1300 670>370
            R3  80 1610 650>560
            R4  80 1900 240>650
            R5  80 2200 500>450
            R6  80 2500 730>530
            R7  80 2800 700
            R8  80 3100 730>590
            R9  80 3400 700>620
            A0  160 130>290 1520>2480 3200>2740 voiced, 140 290>390 2480>3140 voiced fading
            A1  150 100>290 160>430 700>850 voiced, 300 180 450>1300 860>1300 voiced, 500 180 1300>1730 1300>2980 voiced
            A2  450 180 1650>1350 2900>1400 voiced, 500 180 1350>100 1400>670 voiced
            A3  540 510>1500 900>2460 1390>3500 voiced
            A4  100 210>770 620>2380, 80 770>3840, 60 3840 fading
            A5  325 640>220 50>420, 175 420>620 220>50
            A6  60 190>800 450>2020, 55 800 2020, 60 800 fading
            A7  590 370>1000 720>1890 1170>2700
            A8  50 130>500 260>1000, 60 500 1000 fading, 35, 50 130>500 430>2000, 75 500 2000 fading
            A9  45 2620 1290, 205 2620>1300 1290>100, 60 100 fading
            B0  115 2600, 85 2600 fading
            B1  145 1400>3900, 115 3900>1400, 110 1400 fading
            B2  110 1410, 35 2520, 135 1710, 80 1710 fading
            B3  110 3100 600, 125 1400 600, 65 1400 600 fading
            B4  145 1820 2020>290, 145 1820 290>2000, 60 1820 2000 fading
            B5  110 3500 1000>60, 50 3500 fading
            B6  20 3500, 20 1800, 20 3500, 15 1800, 10 3500, 70 1800 fading
            B7  45 2900, 15, 45 3900, 55 3900 fading
            B8  115 2100>1520 3950>3000, 155 1520>1300 3000>2550
            B9  55 900 1800 2720, 150 800>560 voiced, 95 900 1800 3480
            C0  160 2320>150 2300 voiced
            C1  45 560>1870 voiced, 105 400>1840 2000>1700 voiced, 150 1650>590 1840>3000 voiced fading
            C2  115 500>660 900>1100 2400>1500 voiced, 67 1650>3400 voiced
            C3  60 3300>3100 voiced, 140 3300>3850 voiced fading
            C4  90 990 voiced, 45 1950 voiced, 70 2980 voiced
            C5  50 2670 770, 125 660>270 900>600, 175 240>160 voiced fading
            C6  35 2070 voiced, 75 2200>950 2700>1700 voiced, 65 750>1920 2000>3000 voiced, 55 2050 voiced
            C7  40 500 voiced, 60 510>2900 voiced, 45 590>2200 voiced, 50 580>2100 voiced, 65 580>1400 voiced
            C8  19 hiss 800>2900, 19 hiss 800>2900, 19 hiss 800>2900, 19 hiss 800>2900, 19 hiss 800>2900
            C9  10 700>3400, 10 3000>560, 10 670>2900, 10 2850>420, 10 560>2600, 10 2200>560, 15 590>2000 fading
            D0  100 941 1336, 55 941 1336 fading
            D1  100 697 1209, 55 697 1209 fading
            D2  100 697 1336, 55 697 1336 fading
            D3  100 697 1477, 55 697 1477 fading
            D4  100 770 1209, 55 770 1209 fading
            D5  100 770 1336, 55 770 1336 fading
            D6  100 770 1477, 55 770 1477 fading
            D7  100 852 1209, 55 852 1209 fading
            D8  100 852 1336, 55 852 1336 fading
            D9  100 852 1477, 55 852 1477 fading
            D10 100 941 1209, 55 941 1209 fading
            D11 100 941 1477, 55 941 1477 fading
            M0  60 1820, 900 1820 fading
            M1  40 hiss 1950, 250 hiss 1760>900 fading
            M2  255 540>1050 1520>2050 2600>3100 voiced, 275 1050>460 2050>1500 3100>2620 voiced
            """;

    static final List<List<Part>> ALL = TABLE.lines()
            .map(row -> Stream.of(row.substring(row.indexOf(' ')).split(",", -1))
                    .map(part -> part(List.of(part.strip().split(" ", -1))))
                    .toList())
            .toList();

    private Effects() {}

    private static Part part(List<String> words) {
        List<String> sweeps = words.stream()
                .skip(1)
                .filter(word -> Character.isDigit(word.charAt(0)))
                .toList();
        boolean hiss = words.contains("hiss");
        Timbre from = new Timbre();
        Timbre to = new Timbre();
        for (int index = 0; index < sweeps.size(); index++) {
            String[] ends = sweeps.get(index).split(">", -1);
            int source = hiss ? Timbre.HISS : index;
            double level = hiss ? LEVEL_OF_HISS : LEVEL_OF_TONES / (sweeps.size() + 1);
            from.with(source, Integer.parseInt(ends[0]), level);
            to.with(source, Integer.parseInt(ends[ends.length - 1]), words.contains("fading") ? 0 : level);
        }
        return new Part(Integer.parseInt(words.get(0)), Part.AT_ONCE, words.contains("voiced"), from, to);
    }
}
