/**
 * The set that the console is plugged into: its timing, its colours and its loudspeaker.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.emulator.television;

import org.jspecify.annotations.NullMarked;
