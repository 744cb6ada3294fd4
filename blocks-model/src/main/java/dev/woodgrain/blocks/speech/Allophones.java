package dev.woodgrain.blocks.speech;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Picks the speech chip's allophones for the dictionary's phones. Most consonants come in several forms, since a
 * mouth that is on its way to "ee" sounds unlike one that is on its way to "oo".
 */
final class Allophones {
    private static final Map<String, List<String>> FRONT_VOWELS = table("iy IY, ih IH, ey EYIY, eh EH, ae AY, ax AX");

    /** Unstressed, "er" is short. */
    private static final Map<String, List<String>> BACK_VOWELS =
            table("aa OH, ah UX, ao AW, aw AYWW, ay OHIY, er RR, er1 AXRR, ow OWWW, oy OWIY, uh UH, uw UW");

    /** Before a front vowel and a back one; then after each, at the end of a word. A short list repeats. */
    private static final Map<String, List<String>> CONSONANTS = table("""
            b BE BO EB OB, d DE DO ED OD, g GE GO EG OG, k KE KO EK OK, t TU TU TT TT,
            hh HE HO, l LE LO, n NE NO, ng NGE NGO, p PE PO, s SE SO,
            ch CH, dh DH, f FF, jh JH, m MM, r RR, sh SH, th TH, v VV, w WW, y IY, z ZZ, zh ZH""");

    /** Pairs that the chip has as one sound. */
    private static final Map<String, List<String>> PAIRS = table("y+uw IYUW, y+eh IYEH");

    /** The same, where no vowel follows. */
    private static final Map<String, List<String>> CLOSING_PAIRS =
            table("iy+r IYRR, ih+r IYRR, eh+r EYRR, ey+r EYRR, aa+r AWRR, ao+r OWRR, ow+r OWRR, t+s TS");

    private Allophones() {}

    static List<Integer> of(List<String> stressed) {
        List<String> phones =
                stressed.stream().map(phone -> phone.replaceAll("\\d", "")).toList();
        List<Integer> codes = new ArrayList<>();
        int at = 0;
        while (at < phones.size()) {
            Optional<String> pair = pairAt(phones, at);
            codes.addAll(Codes.named(pair.isPresent() ? pair.get() : single(phones, at, stressed.get(at))));
            at += pair.isPresent() ? 2 : 1;
        }
        return codes;
    }

    private static Optional<String> pairAt(List<String> phones, int at) {
        String pair = String.join("+", phones.subList(at, Math.min(phones.size(), at + 2)));
        boolean closes = at + 2 >= phones.size() || !isVowel(phones.get(at + 2));
        return Optional.ofNullable(PAIRS.getOrDefault(pair, closes ? CLOSING_PAIRS.get(pair) : null))
                .map(names -> names.get(0));
    }

    private static String single(List<String> phones, int at, String stressed) {
        String phone = phones.get(at);
        List<String> forms = Stream.of(
                        BACK_VOWELS.get(stressed),
                        BACK_VOWELS.get(phone),
                        FRONT_VOWELS.get(phone),
                        CONSONANTS.get(phone))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
        Optional<String> next =
                phones.stream().skip(at).filter(Allophones::isVowel).findFirst();
        Optional<String> vowel =
                next.or(() -> phones.stream().filter(Allophones::isVowel).reduce((one, last) -> last));
        int form = (vowel.filter(BACK_VOWELS::containsKey).isPresent() ? 1 : 0) + (next.isPresent() ? 0 : 2);
        return forms.get(form % forms.size());
    }

    private static boolean isVowel(String phone) {
        return FRONT_VOWELS.containsKey(phone) || BACK_VOWELS.containsKey(phone);
    }

    private static Map<String, List<String>> table(String rows) {
        return Stream.of(rows.split(",\\s+", -1))
                .map(row -> List.of(row.split(" ", -1)))
                .collect(Collectors.toMap(row -> row.get(0), row -> row.subList(1, row.size())));
    }
}
