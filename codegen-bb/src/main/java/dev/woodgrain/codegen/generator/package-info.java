/**
 * From blocks to the text of a batari Basic program. Blocks become a typed program, which is then lowered to the forms
 * that both Woodgrain's compiler and stock batari Basic get right.
 *
 * <p>Internal: may change in any release.
 */
@NullMarked
package dev.woodgrain.codegen.generator;

import org.jspecify.annotations.NullMarked;
