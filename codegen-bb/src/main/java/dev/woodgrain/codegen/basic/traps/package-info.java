/** Warns where stock batari Basic would refuse a line that Woodgrain builds, or give another result. Internal. */
@NullMarked
package dev.woodgrain.codegen.basic.traps;

import org.jspecify.annotations.NullMarked;
