/**
 * Where things go: variables into RAM, calls into the stack's ten bytes, and routines into banks. All of it goes by
 * what
 * stock batari Basic needs, so that the exported text builds there too.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.generator.layout;

import org.jspecify.annotations.NullMarked;
