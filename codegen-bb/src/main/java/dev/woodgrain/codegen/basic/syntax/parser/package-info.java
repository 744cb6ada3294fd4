/**
 * Reads batari Basic text into its tree. It takes every spelling whose meaning is plain, and warns of those that stock
 * bB refuses or misreads.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.basic.syntax.parser;

import org.jspecify.annotations.NullMarked;
