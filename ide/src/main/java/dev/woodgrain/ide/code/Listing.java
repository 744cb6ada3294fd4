package dev.woodgrain.ide.code;

import dev.woodgrain.codegen.source.SourceSpan;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.fxmisc.richtext.event.MouseOverTextEvent;
import org.fxmisc.richtext.model.PlainTextChange;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.fxmisc.richtext.model.TwoDimensional;
import org.fxmisc.richtext.model.TwoDimensional.Bias;

/** Coloured code with line numbers, in which lines can be lit and faults underlined. Lines count from 1. */
final class Listing {
    private static final int LINES_OF_CONTEXT = 4;

    private static final Duration REST = Duration.ofMillis(500);
    private static final int BELOW_POINTER = 16;
    private static final int WIDEST_HINT = 480;

    /** A place to underline, the style class to do it with, and what to say when the pointer rests there. */
    record Underline(SourceSpan span, String styleClass, String message) {}

    // Without text, the line numbers are styled before the theme's colours are there, which is logged.
    private final CodeArea area = new CodeArea(" ");
    private final Node node = new VirtualizedScrollPane<>(area);
    private final Language language;
    private final Set<Integer> lit = new TreeSet<>();
    private final Tooltip hint = new Tooltip();
    private List<Underline> underlined = List.of();

    Listing(Language language, String id) {
        this.language = language;
        area.setId(id);
        area.setEditable(false);
        area.setParagraphGraphicFactory(LineNumberFactory.get(area));
        area.plainTextChanges().subscribe(this::colourChange);
        hint.setId("fault-hint");
        hint.setWrapText(true);
        hint.setMaxWidth(WIDEST_HINT);
        area.setMouseOverTextDelay(REST);
        area.addEventHandler(MouseOverTextEvent.MOUSE_OVER_TEXT_BEGIN, this::explain);
        area.addEventHandler(MouseOverTextEvent.MOUSE_OVER_TEXT_END, event -> hint.hide());
    }

    Node node() {
        return node;
    }

    CodeArea area() {
        return area;
    }

    int caretLine() {
        return area.getCurrentParagraph() + 1;
    }

    /** Replaces only the part that differs, which keeps the reader's place. */
    void setText(String text) {
        String old = area.getText();
        int shorter = Math.min(old.length(), text.length());
        int head = 0;
        while (head < shorter && old.charAt(head) == text.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (tail < shorter - head && old.charAt(old.length() - 1 - tail) == text.charAt(text.length() - 1 - tail)) {
            tail++;
        }
        if (!old.equals(text)) {
            light(List.of());
            double scrolled = area.getEstimatedScrollY();
            area.replaceText(head, old.length() - tail, text.substring(head, text.length() - tail));
            area.scrollYToPixel(scrolled);
        }
        area.getUndoManager().forgetHistory();
    }

    void light(Collection<Integer> lines) {
        lit.stream().filter(this::exists).forEach(line -> area.clearParagraphStyle(line - 1));
        lit.clear();
        lines.stream().filter(this::exists).forEach(lit::add);
        lit.forEach(line -> area.setParagraphStyle(line - 1, List.of("lit")));
    }

    void scrollToLitLines() {
        lit.stream().findFirst().ifPresent(this::scrollTo);
    }

    void scrollTo(int line) {
        area.showParagraphAtTop(Math.max(0, line - 1 - LINES_OF_CONTEXT));
    }

    void moveCaretTo(SourceSpan span) {
        if (exists(span.line())) {
            area.moveTo(span.line() - 1, columnOf(span));
            scrollTo(span.line());
            area.requestFocus();
        }
    }

    /** These take the place of all earlier underlines, which edits may have moved to any line. */
    void underline(List<Underline> underlines) {
        underlined = underlines;
        hint.hide();
        IntStream.range(0, area.getParagraphs().size())
                .filter(index ->
                        area.getStyleSpans(index).styleStream().anyMatch(style -> style.contains("underlined")))
                .forEach(index -> colour(index, index));
        for (Underline underline : underlines) {
            SourceSpan span = underline.span();
            if (exists(span.line())) {
                int length = area.getParagraphLength(span.line() - 1);
                int from = Math.min(columnOf(span), Math.max(0, length - 1));
                int to = Math.min(length, from + Math.max(1, span.length()));
                area.setStyle(span.line() - 1, from, to, List.of("underlined", underline.styleClass()));
            }
        }
    }

    private void explain(MouseOverTextEvent event) {
        TwoDimensional.Position at = area.offsetToPosition(event.getCharacterIndex(), Bias.Forward);
        String messages = underlined.stream()
                .filter(underline -> underline.span().line() == at.getMajor() + 1)
                .map(Underline::message)
                .collect(Collectors.joining("\n"));
        if (area.getStyleOfChar(event.getCharacterIndex()).contains("underlined") && !messages.isEmpty()) {
            hint.setText(messages);
            hint.show(
                    area,
                    event.getScreenPosition().getX(),
                    event.getScreenPosition().getY() + BELOW_POINTER);
        }
    }

    private int columnOf(SourceSpan span) {
        return Math.max(0, Math.min(span.column() - 1, area.getParagraphLength(span.line() - 1)));
    }

    private boolean exists(int line) {
        return line >= 1 && line <= area.getParagraphs().size();
    }

    /** A slash or a star may open or close a comment, which changes the colour of all that follows. */
    private void colourChange(PlainTextChange change) {
        boolean reachesOn = (change.getInserted() + change.getRemoved()).chars().anyMatch(c -> c == '/' || c == '*')
                && (change.getRemoved().contains("/")
                        || area.getText().contains("/*")
                        || area.getText().contains("*/"));
        int end = reachesOn ? area.getLength() : Math.min(area.getLength(), change.getInsertionEnd());
        colour(
                area.offsetToPosition(change.getPosition(), Bias.Forward).getMajor(),
                area.offsetToPosition(end, Bias.Forward).getMajor());
    }

    private void colour(int firstIndex, int lastIndex) {
        area.setStyleSpans(firstIndex, 0, spansOf(firstIndex, lastIndex));
    }

    private StyleSpans<Collection<String>> spansOf(int firstIndex, int lastIndex) {
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        boolean inComment = false;
        for (int index = 0; index < firstIndex; index++) {
            inComment = language.endsInComment(area.getText(index), inComment);
        }
        for (int index = firstIndex; index <= lastIndex; index++) {
            String line = area.getText(index);
            int done = 0;
            for (Language.Run run : language.runsOf(line, inComment)) {
                spans.add(List.of(), run.start() - done).add(List.of("code-" + run.kind()), run.end() - run.start());
                done = run.end();
            }
            spans.add(List.of(), line.length() - done + (index < lastIndex ? 1 : 0));
            inComment = language.endsInComment(line, inComment);
        }
        return spans.create();
    }
}
