/**
 * What each block means, as steps of the typed program: one class for each category of the toolbox.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.generator.blocks;

import org.jspecify.annotations.NullMarked;
