/**
 * From a project, or a batari Basic program, to a ROM. {@link dev.woodgrain.codegen.Builder} and what it returns are
 * the stable entry point of this module, but for the methods marked internal; the packages below this one are
 * internal.
 */
@NullMarked
package dev.woodgrain.codegen;

import org.jspecify.annotations.NullMarked;
