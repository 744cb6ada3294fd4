/**
 * Writes a batari Basic tree as text, laid out the way that stock bB reads without fail.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.basic.syntax.printer;

import org.jspecify.annotations.NullMarked;
