/**
 * The sentences that users read.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.words;

import org.jspecify.annotations.NullMarked;
