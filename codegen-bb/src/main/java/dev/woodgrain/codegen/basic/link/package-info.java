/**
 * Prints the operations as assembly, joins them to the kernel, and traces the ROM back to the Basic.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.basic.link;

import org.jspecify.annotations.NullMarked;
