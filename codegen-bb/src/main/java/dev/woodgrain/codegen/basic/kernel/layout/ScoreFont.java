package dev.woodgrain.codegen.basic.kernel.layout;

import dev.woodgrain.codegen.basic.kernel.KernelSettings;
import dev.woodgrain.codegen.basic.kernel.Symbol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The digits of the score: our own drawings, under the names and numbers that batari Basic gives its fonts. Each is a
 * text file that shows the digits side by side, eight pixels by eight.
 */
public enum ScoreFont {
    DEFAULT("", "default"),
    TWENTY_FIRST_CENTURY(".21stcentury", "21st-century"),
    ALARM_CLOCK("alarmclock", "alarm-clock"),
    HANDWRITTEN("handwritten", "handwritten"),
    INTERRUPTED("interrupted", "interrupted"),
    RETROPUTER("retroputer", "retroputer"),
    WHIMSEY("whimsey", "whimsey"),
    TINY("tiny", "tiny"),
    /** The default digits, and then A to F. */
    HEX("hex", "default");

    /** The width of a digit in pixels, and its height in lines and bytes. */
    public static final int SIZE = 8;

    private static final Map<String, List<String>> READ = new ConcurrentHashMap<>();

    private final String word;
    private final String file;

    ScoreFont(String word, String file) {
        this.word = word;
        this.file = file;
    }

    /** The font that {@code const font} picks. */
    public static ScoreFont of(KernelSettings settings) {
        int number = settings.constant("font").orElse(0);
        return number > 0 && number < values().length ? values()[number] : DEFAULT;
    }

    /** The font that batari Basic keeps in a file of this name. */
    public static Optional<ScoreFont> inFile(String name) {
        return Arrays.stream(values())
                .filter(font -> name.equals("score_graphics.asm." + font.word.replace(".", "")))
                .findFirst();
    }

    /** The constants with which a program names a font. */
    @SuppressWarnings("EnumOrdinal") // They are declared in the order of batari Basic's numbers.
    public static List<Symbol> names() {
        return Arrays.stream(values())
                .filter(font -> font != DEFAULT)
                .map(font -> new Symbol(font.word, font.ordinal(), Symbol.Kind.CONSTANT))
                .toList();
    }

    /** Eight bytes a digit, bottom row first. */
    public List<String> bytes() {
        List<String> bytes = new ArrayList<>(READ.computeIfAbsent(file, ScoreFont::read));
        if (this == HEX) {
            bytes.addAll(READ.computeIfAbsent("letters", ScoreFont::read));
        }
        return bytes;
    }

    private static List<String> read(String file) {
        List<String[]> rows = AssemblyResource.read(ScoreFont.class, "fonts/" + file + ".txt")
                .text()
                .lines()
                .map(row -> row.split(" ", -1))
                .toList();
        List<String> bytes = new ArrayList<>();
        for (int digit = 0; digit < rows.get(0).length; digit++) {
            for (int row = SIZE - 1; row >= 0; row--) {
                bytes.add("%" + rows.get(row)[digit].replace('#', '1').replace('.', '0'));
            }
        }
        return bytes;
    }
}
