/**
 * The batari Basic compiler: from a program's text to its assembly text and its ROM.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.basic;

import org.jspecify.annotations.NullMarked;
