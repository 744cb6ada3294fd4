package dev.woodgrain.codegen.source;

import java.nio.charset.StandardCharsets;

/** A file of Basic or assembly, under the name that messages call it by. */
public record SourceText(String name, String text) {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    public SourceText {
        text = text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    /** Bytes that are not UTF-8 become U+FFFD, which is harmless in a comment and a fault anywhere else. */
    public static SourceText decode(String name, byte[] bytes) {
        return new SourceText(name, new String(bytes, StandardCharsets.UTF_8));
    }
}
