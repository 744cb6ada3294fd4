/**
 * The first lesson, which leads a newcomer from an empty project to a game.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.lesson;

import org.jspecify.annotations.NullMarked;
