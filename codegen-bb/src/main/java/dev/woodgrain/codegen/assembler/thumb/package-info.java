/**
 * Encodes the ARM's 16-bit Thumb instructions, for the DPC+ cartridge, as data that DASM can assemble.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.assembler.thumb;

import org.jspecify.annotations.NullMarked;
