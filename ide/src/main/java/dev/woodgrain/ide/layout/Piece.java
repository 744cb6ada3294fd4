package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.type.Arms;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.Socket;
import java.util.List;
import java.util.Optional;

/** One thing in a row of a block, ready to be drawn. */
public sealed interface Piece {
    /** A piece that the user can click on, or put the cursor on. */
    sealed interface Control extends Piece {
        /** Tells it from the block's other controls. */
        String key();
    }

    record Caption(String text) implements Piece {}

    /** A value block in its socket. */
    record Plug(Socket socket, Box box) implements Piece {}

    /**
     * A field, or a socket that no block covers.
     *
     * @param picture of the animation or playfield that is picked
     */
    record Entry(Field field, Look look, List<String> lines, Optional<Picture> picture) implements Control {
        @Override
        public String key() {
            return field.key();
        }

        public String text() {
            return String.join(" ", lines);
        }
    }

    record AddArm(Arms arms) implements Control {
        @Override
        public String key() {
            return "+" + arms.key();
        }

        public String text() {
            return "+ " + arms.name();
        }
    }

    record RemoveArm(Arms arms, int number) implements Control {
        @Override
        public String key() {
            return "-" + arms.key() + number;
        }
    }

    /** Sounds the block. */
    record Play() implements Control {
        public static final String KEY = "#play";

        @Override
        public String key() {
            return KEY;
        }
    }

    /** Stands for what a collapsed block hides. */
    record Fold(String text) implements Control {
        @Override
        public String key() {
            return "#fold";
        }
    }

    /** The start of the note on a block. */
    record Note(String text) implements Control {
        public static final String KEY = "#note";

        @Override
        public String key() {
            return KEY;
        }
    }

    /** How a field is drawn, and so how it is edited. */
    enum Look {
        NUMBER,
        COLOUR,
        DIRECTION,
        TEXT,
        /** The text of a comment, which wraps. */
        PROSE,
        DROPDOWN,
        /** A dropdown that is the whole block, and so needs no frame. */
        BARE_DROPDOWN,
        CHECKBOX,
        /** An empty pointed socket. */
        HOLE,
        /** A pointed socket that says true or false. */
        SWITCH
    }
}
