/**
 * Behaviour that runs by itself once a block has asked for it. Each feature is written for every case; what a game does
 * not use of it is trimmed away afterwards.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.generator.runtime;

import org.jspecify.annotations.NullMarked;
