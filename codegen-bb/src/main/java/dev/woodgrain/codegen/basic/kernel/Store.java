package dev.woodgrain.codegen.basic.kernel;

/**
 * A write of a fixed byte: {@code lda #value}, {@code sta address}. Both are assembler expressions.
 *
 * @param keptBits bits of the old byte that stay: if not 0, {@code lda address}, {@code and #keptBits},
 *     {@code ora #value}, {@code sta address}
 */
public record Store(String address, String value, int keptBits, Via via) {
    /** The register that carries the byte. X and Y are loaded ahead of all the stores, so that the rest is alike. */
    public enum Via {
        A,
        X,
        Y
    }

    public Store(String address, String value) {
        this(address, value, 0, Via.A);
    }

    public Store(String address, String value, Via via) {
        this(address, value, 0, via);
    }
}
