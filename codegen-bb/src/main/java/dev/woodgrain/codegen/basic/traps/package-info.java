/**
 * Warns where stock batari Basic would refuse a line that Woodgrain builds, or give another result.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.basic.traps;

import org.jspecify.annotations.NullMarked;
