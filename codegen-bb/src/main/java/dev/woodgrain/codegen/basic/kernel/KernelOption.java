package dev.woodgrain.codegen.basic.kernel;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The words of {@code set kernel_options} for the standard kernel. */
public enum KernelOption {
    PLAYER_COLOURS("playercolors"),
    PLAYER1_COLOURS("player1colors"),
    NO_BLANK_LINES("no_blank_lines"),
    READ_PADDLE("readpaddle"),
    PF_COLOURS("pfcolors"),
    PF_HEIGHTS("pfheights"),
    BACKGROUND("backgroundchange");

    /** A letter for each option, in the order above. */
    private static final String LETTERS = "01NRCHB";

    private static final List<String> COMBINATIONS = List.of(
            "", "N", "NR", "NC", "NCB", "C", "H", "CH", "CHB", "1", "1N", "1NR", "1NC", "1NCB", "1C", "1H", "1CH",
            "1CB", "1HB", "1CHB", "01C", "01H", "01CH", "01CB", "01HB", "01CHB");

    private final String word;

    KernelOption(String word) {
        this.word = word;
    }

    public String word() {
        return word;
    }

    public static Optional<KernelOption> named(String word) {
        return word.equals("background")
                ? Optional.of(BACKGROUND)
                : Arrays.stream(values())
                        .filter(option -> option.word.equals(word))
                        .findFirst();
    }

    /** The sets of options that go together, the empty one first. */
    public static List<Set<KernelOption>> combinations() {
        return COMBINATIONS.stream().map(KernelOption::spelled).toList();
    }

    private static Set<KernelOption> spelled(String letters) {
        Set<KernelOption> options = EnumSet.noneOf(KernelOption.class);
        letters.chars().forEach(letter -> options.add(values()[LETTERS.indexOf(letter)]));
        return options;
    }
}
