package dev.woodgrain.blocks.project;

/** Something drawn or composed for the game. It costs no ROM until a block uses it. */
public sealed interface Asset extends Named permits Animation, Playfield {}
