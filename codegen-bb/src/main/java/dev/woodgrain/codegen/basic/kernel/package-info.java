/**
 * What the compiler knows of a display kernel: its settings, names and routines, and how a program is linked to it.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.basic.kernel;

import org.jspecify.annotations.NullMarked;
