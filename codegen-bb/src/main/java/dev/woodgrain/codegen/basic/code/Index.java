package dev.woodgrain.codegen.basic.code;

/** The register that is added to an address. */
public enum Index {
    NONE,
    X,
    Y,
    /** The address is that of a pointer, and X is added before it is followed. */
    X_INDIRECT
}
