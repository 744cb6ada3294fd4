/**
 * What Woodgrain remembers between one start and the next.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.settings;

import org.jspecify.annotations.NullMarked;
