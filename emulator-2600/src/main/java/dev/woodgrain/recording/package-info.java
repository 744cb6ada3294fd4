/**
 * Scripted play and its record as text, in the formats of {@code tools/stella-probe}.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.recording;

import org.jspecify.annotations.NullMarked;
