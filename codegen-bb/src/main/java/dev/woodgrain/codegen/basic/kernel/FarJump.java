package dev.woodgrain.codegen.basic.kernel;

/**
 * A label that other banks go to. They {@code jmp} or {@code jsr} to its {@link #gate()} as if it were near, which
 * takes 7 cycles more, no stack, and keeps A, X, Y and the carry. A subroutine so called must end in
 * {@link Routine#RETURN_TO_ANY_BANK}.
 */
public record FarJump(String label, int bank) {
    /** What a gate takes in each bank that uses it, and once in the label's bank. */
    public static final int GATE_BYTES = 3;

    public String gate() {
        return Kernel.PRIVATE_PREFIX + "to_" + label.replace(".", "label_");
    }
}
