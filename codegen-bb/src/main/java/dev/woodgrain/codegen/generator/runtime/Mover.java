package dev.woodgrain.codegen.generator.runtime;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.codegen.basic.syntax.ScreenObject;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;

/** A sprite, as far as moving it goes. */
public interface Mover {
    Sprite sprite();

    /** What batari Basic calls it. */
    default ScreenObject object() {
        return ScreenObject.valueOf(sprite().name().replace("_", ""));
    }

    default Cell x() {
        return Hardware.named(object().keyword() + "x");
    }

    default Cell y() {
        return Hardware.named(object().keyword() + "y");
    }
}
