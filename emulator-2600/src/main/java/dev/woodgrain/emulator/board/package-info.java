/**
 * The circuit board, which joins the chips and keeps their time.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.emulator.board;

import org.jspecify.annotations.NullMarked;
