/**
 * How the parts of a console are copied into a snapshot and back.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.emulator.state;

import org.jspecify.annotations.NullMarked;
