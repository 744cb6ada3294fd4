package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.source.SourceSpan;
import dev.woodgrain.codegen.source.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits a file into lines and finds their comments: {@code ;}, {@code rem}, and those in slashes and stars. */
final class Comments {
    private static final char NO_BREAK_SPACE = '\u00A0';
    private static final char DOS_END_OF_FILE = '\u001A';

    private static final Pattern REMARK_IN_CAPITALS = Pattern.compile("...(?!\\s*+=[^=])");

    private final String file;
    private @Nullable SourceSpan openBlockComment;

    private Comments(String file) {
        this.file = file;
    }

    static List<SourceLine> linesOf(SourceText source, Faults faults) {
        Comments comments = new Comments(source.name());
        List<SourceLine> lines = new ArrayList<>();
        source.text().lines().forEach(text -> lines.add(comments.split(lines.size() + 1, text)));
        if (comments.openBlockComment != null) {
            faults.add(new SyntaxError(
                    comments.openBlockComment, "This comment is never closed.", "Put */ where it should end."));
        }
        return lines;
    }

    private SourceLine split(int number, String written) {
        char[] text = written.replace('\t', ' ')
                .replace('\f', ' ')
                .replace(NO_BREAK_SPACE, ' ')
                .replace(DOS_END_OF_FILE, ' ')
                .toCharArray();
        int index = 0;
        while (index < text.length) {
            char c = text[index];
            if ((c == '/' || c == '*') && written.startsWith(openBlockComment == null ? "/*" : "*/", index)) {
                openBlockComment = openBlockComment == null ? new SourceSpan(file, number, index + 1, 2) : null;
                text[index++] = ' ';
                text[index] = ' ';
            } else if (openBlockComment != null) {
                text[index] = ' ';
            } else if (c == ';' || ((c == 'r' || c == 'R') && startsRemark(written, index))) {
                break;
            }
            index++;
        }
        return new SourceLine(file, number, new String(text), index);
    }

    private static boolean startsRemark(String text, int index) {
        if (!text.regionMatches(true, index, "rem", 0, 3)) {
            return false;
        }
        char before = index == 0 ? ' ' : text.charAt(index - 1);
        boolean wordOfItsOwn = (before <= ' ' || before == ':' || before == NO_BREAK_SPACE)
                && (index + 3 == text.length() || !Lexer.isWordCharacter(text.charAt(index + 3)));
        // In capitals it may be someone's variable, so it is a comment only at the start of a line.
        return wordOfItsOwn
                && (text.startsWith("rem", index)
                        || (REMARK_IN_CAPITALS
                                        .matcher(text)
                                        .region(index, text.length())
                                        .lookingAt()
                                && isFirstWord(text, index)));
    }

    private static boolean isFirstWord(String text, int index) {
        int start = index;
        while (start > 0 && text.charAt(start - 1) <= ' ') {
            start--;
        }
        return start == 0;
    }
}
