package dev.woodgrain.ide.layout;

import java.util.ArrayList;
import java.util.List;

/** Measures text. */
@FunctionalInterface
public interface Ruler {
    /** For use without a toolkit. It errs on the wide side for ordinary words. */
    Ruler ESTIMATE = (text, lettering) -> Math.ceil(text.length() * lettering.size() * 0.56);

    double width(String text, Lettering lettering);

    /** Breaks text into lines at its line ends and spaces, and inside a word that is longer than a line. */
    default List<String> wrap(String text, Lettering lettering, double width) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.split("\\R", -1)) {
            String line = "";
            for (String word : paragraph.split("[ \\t]", -1)) {
                String longer = line.isEmpty() ? word : line + " " + word;
                if (!line.isEmpty() && width(longer, lettering) > width) {
                    lines.add(line);
                    longer = word;
                }
                line = breakLongWord(longer, lettering, width, lines);
            }
            lines.add(line);
        }
        return lines;
    }

    /** One line of at most so many characters, with an ellipsis if that is not all. */
    static String shorten(String text, int most) {
        String line = text.replaceAll("\\s+", " ");
        return line.codePointCount(0, line.length()) <= most
                ? line
                : line.substring(0, line.offsetByCodePoints(0, most - 1)).stripTrailing() + "…";
    }

    private String breakLongWord(String word, Lettering lettering, double width, List<String> lines) {
        if (width(word, lettering) <= width) {
            return word;
        }
        int step = Math.max(1, (int) (width / lettering.size()));
        int[] letters = word.codePoints().toArray();
        int start = 0;
        for (; letters.length - start > step; start += step) {
            lines.add(new String(letters, start, step));
        }
        return new String(letters, start, letters.length - start);
    }
}
