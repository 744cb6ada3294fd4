package dev.woodgrain.codegen.assembler.syntax;

/** Takes the comments out of a file's lines, one after the other. What is left keeps its columns. */
final class CommentStripper {
    private boolean inBlockComment;

    String strip(String line) {
        int plain = 0;
        while (!inBlockComment && plain < line.length() && isPlain(line.charAt(plain))) {
            plain++;
        }
        if (!inBlockComment && (plain == line.length() || line.charAt(plain) == ';')) {
            return line.substring(0, plain).stripTrailing();
        }
        char[] code = line.toCharArray();
        boolean inString = false;
        int index = 0;
        for (; index < code.length; index++) {
            char c = code[index];
            if (inString) {
                inString = c != '"';
            } else if ((c == '/' || c == '*') && line.startsWith(inBlockComment ? "*/" : "/*", index)) {
                inBlockComment = !inBlockComment;
                code[index++] = ' ';
                code[index] = ' ';
            } else if (inBlockComment || c < ' ' || c == '\u00A0') {
                code[index] = ' ';
            } else if (c == ';') {
                break;
            } else if (c == '\'') {
                index++;
            } else {
                inString = c == '"';
            }
        }
        return new String(code, 0, Math.min(index, code.length)).stripTrailing();
    }

    /** Whether a character can start neither a comment nor a string, and stays as it is. */
    private static boolean isPlain(char c) {
        return c >= ' ' && c <= '~' && c != ';' && c != '/' && c != '"' && c != '\'';
    }
}
