/**
 * The 6532 RIOT's timer and ports. Its RAM is plain memory, which the board holds.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.emulator.riot;

import org.jspecify.annotations.NullMarked;
