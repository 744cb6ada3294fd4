/**
 * Sound effects and songs: how they are packed into tables, and the features that play those.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.generator.sound;

import org.jspecify.annotations.NullMarked;
