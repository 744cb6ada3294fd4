package dev.woodgrain.blocks.type;

/** Why a field cannot hold a value, and how to mend it. */
public record Complaint(String cause, String remedy) {}
