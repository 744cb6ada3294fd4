package dev.woodgrain.blocks.project;

/** The part of a game that draws the picture. Project files keep the constants' names. */
public enum Kernel {
    /** Two players, on any cartridge. */
    STANDARD("the standard kernel"),
    /** Ten players and a finer playfield, on a cartridge with a processor of its own. */
    DPC_PLUS("DPC+");

    private final String label;

    Kernel(String label) {
        this.label = label;
    }

    /** As it reads in the middle of a sentence. */
    public String label() {
        return label;
    }
}
