/**
 * What the tabs of assets share: the list, the name, the cost in ROM and the uses, beside each kind's own editor.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.ide.asset;

import org.jspecify.annotations.NullMarked;
