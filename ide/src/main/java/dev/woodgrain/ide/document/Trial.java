package dev.woodgrain.ide.document;

import dev.woodgrain.codegen.Build;

/** A small game that shows one asset alone, and the name of that asset. */
public record Trial(String name, Build build) {}
