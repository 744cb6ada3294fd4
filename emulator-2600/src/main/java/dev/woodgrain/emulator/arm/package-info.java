/**
 * The ARM7 inside a DPC+ cartridge, which runs a game's own Thumb code.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.emulator.arm;

import org.jspecify.annotations.NullMarked;
