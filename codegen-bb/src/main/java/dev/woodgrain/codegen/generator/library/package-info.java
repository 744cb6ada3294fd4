/**
 * The runtime routines: {@code .bas} resources with symbolic names, read into the typed program so that they are
 * trimmed, legalised and placed like the user's own blocks.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.generator.library;

import org.jspecify.annotations.NullMarked;
