/**
 * The program. What it keeps stable is its command line.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide;

import org.jspecify.annotations.NullMarked;
