/**
 * The typed program between blocks and Basic. It has symbolic variables and labels, any nesting, and 16-bit numbers; it
 * knows nothing of addresses, banks or the quirks of batari Basic.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.generator.program;

import org.jspecify.annotations.NullMarked;
