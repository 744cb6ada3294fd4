/**
 * The tree of a batari Basic program, as immutable records. The parser and the generator build it; the compiler and
 * the printer read it. Every node has its span last, which is {@code SourceSpan.GENERATED} if no one typed it.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.basic.syntax;

import org.jspecify.annotations.NullMarked;
