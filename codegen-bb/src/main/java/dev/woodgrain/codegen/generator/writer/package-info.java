/**
 * From placed, legal lines to the tree of a batari Basic file that is a pleasure to read.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.generator.writer;

import org.jspecify.annotations.NullMarked;
