/**
 * What a program's settings, names and labels mean, and what is wrong with them.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.basic.check;

import org.jspecify.annotations.NullMarked;
