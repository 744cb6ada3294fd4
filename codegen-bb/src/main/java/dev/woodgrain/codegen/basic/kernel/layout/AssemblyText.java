package dev.woodgrain.codegen.basic.kernel.layout;

import java.util.HexFormat;
import java.util.List;

/** An assembly source that grows line by line, and knows which line comes next. */
public final class AssemblyText {
    private static final String INDENT = " ".repeat(8);
    private static final int BYTES_PER_LINE = 8;
    private static final HexFormat DIGITS = HexFormat.of().withUpperCase();

    private final StringBuilder text = new StringBuilder();
    private int nextLine = 1;

    /** Adds any number of lines, as they stand. */
    public void add(String lines) {
        lines.lines().forEach(this::line);
    }

    /** Adds lines that each keep their place in the count, and says which line the first one became. */
    public int addAll(List<String> lines) {
        int first = nextLine;
        lines.forEach(this::line);
        return first;
    }

    public void instruction(String instruction) {
        line(INDENT + instruction);
    }

    /** Adds bytes as data, a few to a line. */
    public void bytes(List<String> values) {
        for (int i = 0; i < values.size(); i += BYTES_PER_LINE) {
            instruction(".byte " + String.join(", ", values.subList(i, Math.min(values.size(), i + BYTES_PER_LINE))));
        }
    }

    public void define(String name, String value) {
        line(name + " = " + value);
    }

    public void heading(String title) {
        line("");
        line("; ==== " + title + " ====");
    }

    public String text() {
        return text.toString();
    }

    public static String hex(int value) {
        return "$" + (value > 0xFF ? DIGITS.toHexDigits((short) value) : DIGITS.toHexDigits((byte) value));
    }

    private void line(String line) {
        text.append(line).append('\n');
        nextLine++;
    }
}
