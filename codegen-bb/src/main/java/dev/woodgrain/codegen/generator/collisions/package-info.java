/**
 * The runtime for telling what touches what, where the console cannot.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.generator.collisions;

import org.jspecify.annotations.NullMarked;
