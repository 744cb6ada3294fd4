package dev.woodgrain.ide.paint;

import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.NumberField;
import dev.woodgrain.blocks.type.NumberSocket;

/** How many points the dial of a direction field has. */
public final class Directions {
    private Directions() {}

    public static int of(Field field) {
        NumberSocket.Picker picker =
                field instanceof NumberSocket socket ? socket.picker() : ((NumberField) field).picker();
        return picker == NumberSocket.Picker.SIXTEEN_DIRECTIONS ? 16 : 8;
    }
}
