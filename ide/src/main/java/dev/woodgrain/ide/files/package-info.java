/**
 * Reads and writes users' files, for the window and the command line alike.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.files;

import org.jspecify.annotations.NullMarked;
