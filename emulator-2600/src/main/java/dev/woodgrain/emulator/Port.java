package dev.woodgrain.emulator;

/** The console's two controller sockets. */
public enum Port {
    LEFT,
    RIGHT
}
