package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** Writes only the values that a reader would not assume. */
record Unusual(ObjectNode json) {
    Unusual number(String key, int value, int usual) {
        if (value != usual) {
            json.put(key, value);
        }
        return this;
    }

    <E extends Enum<E>> Unusual choice(String key, E value, E usual) {
        if (!value.equals(usual)) {
            json.put(key, Entry.wordFor(value));
        }
        return this;
    }

    Unusual text(String key, String value) {
        if (!value.isEmpty()) {
            json.put(key, value);
        }
        return this;
    }

    /** For what is usually true. */
    Unusual lack(String key, boolean value) {
        if (!value) {
            json.put(key, false);
        }
        return this;
    }

    Unusual mark(String key, boolean value) {
        if (value) {
            json.put(key, true);
        }
        return this;
    }
}
