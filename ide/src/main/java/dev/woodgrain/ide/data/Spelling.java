package dev.woodgrain.ide.data;

import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.DataTable.Format;
import dev.woodgrain.blocks.project.DataTable.Item;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.Numerals;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** An item of a table as people type and read it. */
final class Spelling {
    /** A spreadsheet shows a whole number so, if its column is set to have decimals. */
    private static final Pattern EMPTY_DECIMALS = Pattern.compile("(?<=[0-9])[.,]0{1,2}$");

    private static final Pattern BARE_BITS = Pattern.compile("[01]{8}");

    private Spelling() {}

    /** Decimal, hex or binary, and shown from then on as it was typed. A number below 0 wraps, as in blocks. */
    static Optional<Item> read(String typed) {
        String text = EMPTY_DECIMALS.matcher(typed.strip()).replaceFirst("").toLowerCase(Locale.ROOT);
        String numeral = BARE_BITS.matcher(text).matches() ? "%" + text : text;
        Format format = numeral.matches("(\\$|0x).*")
                ? Format.HEX
                : numeral.matches("(%|0b).*") ? Format.BINARY : Format.DECIMAL;
        return Numerals.parse(numeral).stream()
                .filter(number -> number >= Byte.MIN_VALUE && number <= DataTable.LARGEST_VALUE)
                .mapToObj(number -> Item.of(number & DataTable.LARGEST_VALUE, format))
                .findFirst();
    }

    /** What an item becomes when a number is put in it. It keeps its note, and stays a colour or an asset. */
    static Item replace(Item old, Item number, Project project) {
        boolean isPlain = old.format() != Format.COLOUR && old.format().assets().isEmpty();
        Item replaced = old.with(number.value(), isPlain ? number.format() : old.format(), project);
        return old.note().isEmpty() ? replaced.withNote(number.note()) : replaced;
    }

    /** As a number, whatever it stands for. */
    static String numeral(Item item, Project project) {
        int number = item.numberIn(project).orElse(0);
        return switch (item.format()) {
            case HEX, COLOUR -> Numerals.hex(number);
            case BINARY -> "%" + Integer.toBinaryString(number | 1 << Byte.SIZE).substring(1);
            default -> Integer.toString(number);
        };
    }
}
