package dev.woodgrain.codegen.basic.kernel;

/**
 * A write of a fixed byte: {@code lda #value}, {@code sta address}. Both are assembler expressions.
 *
 * @param keptBits bits of the old byte that stay: if not 0, {@code lda address}, {@code and #keptBits},
 *     {@code ora #value}, {@code sta address}
 */
public record Store(String address, String value, int keptBits) {
    public Store(String address, String value) {
        this(address, value, 0);
    }
}
