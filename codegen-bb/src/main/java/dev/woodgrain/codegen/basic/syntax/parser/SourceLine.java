package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.source.SourceSpan;
import org.jspecify.annotations.Nullable;

/**
 * A line of the file, split where its comment starts. Characters keep their columns.
 *
 * @param text the whole line, with block comments blanked and each tab made a space
 * @param codeLength where the comment starts, or the length of the text
 */
record SourceLine(String file, int number, String text, int codeLength) {
    String code() {
        return text.substring(0, codeLength);
    }

    @Nullable
    String comment() {
        if (codeLength == text.length()) {
            return null;
        }
        String comment = text.substring(codeLength + (hasRemark() ? "rem".length() : 1));
        return (comment.startsWith(" ") ? comment.substring(1) : comment).stripTrailing();
    }

    /** Whether the comment starts with {@code rem}, which counts as a statement. */
    boolean hasRemark() {
        return codeLength < text.length() && text.charAt(codeLength) != ';';
    }

    boolean isEnd() {
        return code().strip().equalsIgnoreCase("end");
    }

    SourceLine withCode(String code) {
        return new SourceLine(file, number, code + text.substring(codeLength), code.length());
    }

    SourceSpan span(int start, int end) {
        return new SourceSpan(file, number, start + 1, end - start);
    }

    /** The place of the code, without the spaces round it. */
    SourceSpan span() {
        String code = code().stripTrailing();
        return span(code.length() - code.stripLeading().length(), code.length());
    }
}
