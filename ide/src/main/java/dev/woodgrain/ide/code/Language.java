package dev.woodgrain.ide.code;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Colours one line at a time, by its look alone, so that half-typed code is coloured too. */
enum Language {
    BASIC("""
            (?<comment>;.*|/\\*.*?(?:\\*/|$)|(?i:\\brem\\b).*)
            | (?<picture>^\\s++[.X]{8,}+\\s*$)
            | (?<keyword>\\b(?i:if|then|else|goto|gosub|return|on|for|to|step|next|end|let|dim|const|def|set|bank\\d*
                |data|sdata|sread|asm|function|macro|callmacro|include|includesfile|inline|thisbank|otherbank|pop
                |push|pull|stack|dec|reboot|vblank|drawscreen|off|flip)\\b)
            | (?<label>^[\\w.]+)
            | (?<number>(?:\\$\\p{XDigit}+|%[01]+|\\b\\d+(?:\\.\\d+)?)\\b)
            | (?<hardware>\\b(?:(?:player\\d|missile[01]|ball|joy[01]|pf|switch|score|bkcolor|lives|life)[a-z0-9]*
                |playfield|collision|rand(?:16)?|(?:current)?paddle|_?[A-Z][A-Z0-9]{2,})\\b)
            """),
    ASSEMBLY("""
            (?<comment>;.*|/\\*.*?(?:\\*/|$))
            | (?<picture>(?!))
            | (?<label>^[\\w.]+)
            | (?<keyword>(?<=^[\\w.]{0,40}\\s{1,24})\\.?[A-Za-z][\\w.]*)
            | (?<number>(?:\\$\\p{XDigit}+|%[01]+|\\b\\d+)\\b)
            | (?<hardware>\\b[A-Z][A-Z0-9]{2,}\\b)
            """);

    private static final List<String> KINDS = List.of("comment", "picture", "keyword", "label", "number", "hardware");

    /** Characters of one line that share a style class. */
    record Run(int start, int end, String kind) {}

    private final Pattern pattern;

    Language(String pattern) {
        this.pattern = Pattern.compile(pattern, Pattern.COMMENTS);
    }

    /** Whether a comment in slashes and stars is open at the end of a line, given whether one was at its start. */
    boolean endsInComment(String line, boolean startsInComment) {
        if (!line.contains(startsInComment ? "*/" : "/*")) {
            return startsInComment;
        }
        List<Run> runs = runsOf(line, startsInComment);
        String last = line.substring(runs.get(runs.size() - 1).start());
        return last.startsWith("/*") && last.indexOf("*/", 2) < 0;
    }

    List<Run> runsOf(String line, boolean startsInComment) {
        List<Run> runs = new ArrayList<>();
        int from = 0;
        if (startsInComment) {
            from = line.contains("*/") ? line.indexOf("*/") + 2 : line.length();
            runs.add(new Run(0, from, "comment"));
        }
        Matcher matcher = pattern.matcher(line).region(from, line.length()).useAnchoringBounds(false);
        while (matcher.find()) {
            String kind = KINDS.stream()
                    .filter(each -> matcher.start(each) >= 0)
                    .findFirst()
                    .orElseThrow();
            runs.add(new Run(matcher.start(), matcher.end(), kind));
        }
        return runs;
    }
}
