/**
 * The example games and the toolbox's ready stacks, which are project files inside the program.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.examples;

import org.jspecify.annotations.NullMarked;
