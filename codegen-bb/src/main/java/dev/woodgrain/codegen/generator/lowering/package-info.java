/**
 * The passes that take the typed program down to the lines of a safe subset of batari Basic, still with symbolic names.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.generator.lowering;

import org.jspecify.annotations.NullMarked;
