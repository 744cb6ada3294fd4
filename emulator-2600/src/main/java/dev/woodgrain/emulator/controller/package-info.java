/**
 * The two sockets, and what is plugged into them.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.emulator.controller;

import org.jspecify.annotations.NullMarked;
