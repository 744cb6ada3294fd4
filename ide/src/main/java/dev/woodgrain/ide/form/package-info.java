/**
 * The small controls of the tabs. Each shows one part of the project, and sends an edit when the user changes it.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.form;

import org.jspecify.annotations.NullMarked;
