/**
 * The game's side of the AtariVox: its phrases, their queue, and the drivers for speech and memory.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.generator.vox;

import org.jspecify.annotations.NullMarked;
