package dev.woodgrain.blocks.type;

import java.util.Optional;
import java.util.OptionalInt;

/** The numbers that a slot takes, both ends included. */
public record Range(int least, int most) {
    /** Below 0 is how users subtract: -1 and 255 are the same byte. */
    public static final Range BYTE = new Range(-128, 255);

    public static final Range BIG = new Range(-32_768, 65_535);

    public boolean contains(int number) {
        return number >= least && number <= most;
    }

    Optional<Complaint> check(String text) {
        OptionalInt number = Numerals.parse(text);
        if (number.isEmpty()) {
            return Optional.of(new Complaint(
                    "“" + text + "” is not a whole number.", "Type one such as 12, $0C (hex) or %1100 (binary)."));
        }
        return contains(number.getAsInt())
                ? Optional.empty()
                : Optional.of(new Complaint(
                        text.strip() + " does not fit here.", "Use a number from " + least + " to " + most + "."));
    }
}
