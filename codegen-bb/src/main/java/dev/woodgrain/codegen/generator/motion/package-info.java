/**
 * The runtime for movement that goes on by itself.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.generator.motion;

import org.jspecify.annotations.NullMarked;
