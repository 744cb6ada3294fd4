/**
 * What the playfield's blocks need at run time: drawing, scrolling, and the colours of rows.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.generator.playfield;

import org.jspecify.annotations.NullMarked;
