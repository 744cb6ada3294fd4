package dev.woodgrain.blocks.type;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/** One line of a dropdown. Enums implement it; project files keep the constant's name, so that must never change. */
public interface Option {
    String name();

    /** What the user reads: the constant's name in small letters, unless it says otherwise. */
    default String label() {
        return stored().replace('_', ' ');
    }

    /** For an option that one kernel lacks. */
    default Optional<KernelNeed> kernelNeed() {
        return Optional.empty();
    }

    /** For an option that needs a number: the socket that then follows the dropdown which has this key. */
    default Optional<NumberSocket> socket(String choiceKey) {
        return Optional.empty();
    }

    /** For an option that its dropdown shows in a colour of its own: red, green and blue. */
    default OptionalInt rgb() {
        return OptionalInt.empty();
    }

    /** As the project file has it. */
    default String stored() {
        return name().toLowerCase(Locale.ROOT);
    }
}
