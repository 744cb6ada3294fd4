/**
 * The SpeakJet speech chip, from its codes to samples.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.emulator.speech;

import org.jspecify.annotations.NullMarked;
