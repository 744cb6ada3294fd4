/**
 * The runtime for what players, missiles and the ball look like, on either kernel.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.generator.sprites;

import org.jspecify.annotations.NullMarked;
