/**
 * Title pages, the score and messages: what is drawn by kernels that travel inside the game's Basic.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.generator.screens;

import org.jspecify.annotations.NullMarked;
