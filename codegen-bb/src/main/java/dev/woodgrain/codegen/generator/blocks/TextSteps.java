package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.TextFont;
import dev.woodgrain.blocks.project.TextStyle;
import dev.woodgrain.blocks.type.Slot;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.screens.Caption;
import dev.woodgrain.codegen.generator.screens.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Messages. */
final class TextSteps {
    private TextSteps() {}

    static void register(Meanings meanings) {
        TextBlocks.SHOWING_BLOCKS.forEach(type -> meanings.steps(type, TextSteps::show));
        meanings.step(TextBlocks.CLEAR, (block, scope) -> caption(block, scope).clear());
        meanings.steps(
                TextBlocks.CLEAR_AFTER,
                (block, scope) -> caption(block, scope).clearAfter(scope.number(block, TextBlocks.FRAMES)));
        meanings.steps(TextBlocks.BLINK, TextSteps::blink);
        meanings.step(
                TextBlocks.WHEN_BLINKED,
                (block, scope) ->
                        scope.listen(block, caption(block, scope).blinker().finished(), TextBlocks.DO));
        meanings.steps(
                TextBlocks.CONTROL, (block, scope) -> caption(block, scope).control(TextBlocks.COMMAND.in(block)));
        meanings.truth(TextBlocks.IS_AT, (block, scope) -> caption(block, scope).isAt(TextBlocks.SIDE.in(block)));
        meanings.step(TextBlocks.SCROLL_LINES, TextSteps::scrollLines);
        meanings.truth(
                TextBlocks.IS_AT_END, (block, scope) -> caption(block, scope).isAtEnd());
        meanings.step(
                TextBlocks.CURSOR,
                (block, scope) ->
                        withMarks(block, scope).hideMarks(TextBlocks.SHOWING.is(block, TextBlocks.Showing.HIDE)));
        meanings.steps(TextBlocks.SET_COLOUR, TextSteps::setColour);
        meanings.steps(
                TextBlocks.FADE,
                (block, scope) -> caption(block, scope)
                        .fadeTo(scope.number(block, TextBlocks.COLOUR), scope.number(block, TextBlocks.FRAMES)));
        meanings.step(
                TextBlocks.WHEN_FADED,
                (block, scope) -> scope.listen(block, caption(block, scope).faded(), TextBlocks.DO));
    }

    private static List<Step> show(Block block, Scope scope) {
        check(block, scope);
        Caption caption = caption(block, scope);
        List<Integer> entries = new ArrayList<>(List.of(0));
        entries(block, scope).forEach(entry -> entries.add(caption.script().numberOf(entry)));
        Preparation first = new Preparation();
        Value entry = literal(entries.get(entries.size() - 1));
        if (has(block, TextBlocks.NUMBER)
                && Scope.fixedNumber(block, TextBlocks.NUMBER).isEmpty()) {
            Value number = first.hold(scope.number(block, TextBlocks.NUMBER));
            entry = choose(new Truth.Below(number, entries.size()), lookUp("messages", entries, number), literal(0));
        }
        return first.then(
                has(block, TextBlocks.PACE)
                        ? caption.show(
                                entry,
                                scope.number(block, TextBlocks.PACE),
                                scope.number(block, TextBlocks.REST),
                                TextBlocks.FROM_END.in(block))
                        : caption.show(entry, literal(TextBlocks.USUAL_PACE), literal(TextBlocks.USUAL_REST), false));
    }

    private static void check(Block block, Scope scope) {
        List<Message> messages = messages(block, scope);
        if (messages.isEmpty()) {
            scope.warn(
                    block,
                    "The Text tab has no message with that number, so this clears the text.",
                    "Make one there. The first is number 1.");
        }
        for (Message message : messages) {
            String name = has(block, TextBlocks.TEXT) ? "The text" : "The message “" + message.name() + "”";
            List<String> lacking = TextFont.lacking(message.text());
            if (!lacking.isEmpty()) {
                scope.warn(
                        block,
                        name + " has characters that the font lacks, which show as spaces: "
                                + String.join(" ", lacking),
                        "Use letters, digits and . ? ! , - + ' ( ) : / = \" #");
            }
            if (!fits(message, block, scope)) {
                scope.error(
                        block,
                        name + " has more than " + Message.LONGEST + " characters or " + Script.MOST_ROWS + " rows.",
                        "Split it in two.");
            }
        }
    }

    private static List<Step> blink(Block block, Scope scope) {
        return caption(block, scope)
                .blinker()
                .start(
                        scope.number(block, TextBlocks.BLINK_FRAMES),
                        has(block, TextBlocks.BLINKS) ? scope.number(block, TextBlocks.BLINKS) : literal(1),
                        TextBlocks.ENDING.in(block));
    }

    private static Step scrollLines(Block block, Scope scope) {
        int rows = TextBlocks.STRIDE.is(block, TextBlocks.Stride.ONE) ? 1 : 2;
        return caption(block, scope).scrollRows(TextBlocks.WAY.is(block, TextBlocks.Way.DOWN) ? rows : -rows);
    }

    private static List<Step> setColour(Block block, Scope scope) {
        TextBlocks.Element element = TextBlocks.ELEMENT.in(block);
        boolean isMark = element == TextBlocks.Element.CURSOR || element == TextBlocks.Element.END_ICON;
        return (isMark ? withMarks(block, scope) : caption(block, scope))
                .setColour(element, scope.number(block, TextBlocks.COLOUR));
    }

    private static Caption withMarks(Block block, Scope scope) {
        TextStyle style = style(scope);
        if (!style.cursor().shown()) {
            scope.warn(
                    block,
                    "The scroll cursor is switched off on the Text tab, so this does nothing.",
                    "Switch it on.",
                    new Edit(
                            "Switch the scroll cursor on",
                            style.withCursor(style.cursor().withShown(true))::putInto));
        }
        return caption(block, scope);
    }

    static Caption caption(Block block, Scope scope) {
        List<Block> showing = TextBlocks.SHOWING_BLOCKS.stream()
                .flatMap(type -> scope.game().all(type).stream())
                .toList();
        if (showing.isEmpty()) {
            scope.warn(block, "The game shows no text, so this does nothing.", "Add a “show text” block.");
        }
        return Caption.in(
                scope.features(),
                () -> new Script(
                        showing.stream()
                                .flatMap(one -> entries(one, scope).stream())
                                .toList(),
                        style(scope),
                        showing.stream().map(Block::id).toList()));
    }

    private static List<Script.Entry> entries(Block block, Scope scope) {
        return messages(block, scope).stream()
                .map(message -> entry(fits(message, block, scope) ? message : message.withText(""), block, scope))
                .toList();
    }

    private static boolean fits(Message message, Block block, Scope scope) {
        return TextFont.spell(message.text()).length() <= Message.LONGEST
                && entry(message, block, scope).rows().size() <= Script.MOST_ROWS;
    }

    private static Script.Entry entry(Message message, Block block, Scope scope) {
        return has(block, TextBlocks.ROW)
                ? Script.Entry.oneRow(message, TextBlocks.ROW.is(block, TextBlocks.Row.SECOND))
                : Script.Entry.whole(message, style(scope));
    }

    /** Those that the block can show. */
    private static List<Message> messages(Block block, Scope scope) {
        if (has(block, TextBlocks.TEXT)) {
            return List.of(Message.of("", TextBlocks.TEXT.stored(block)));
        }
        if (has(block, TextBlocks.MESSAGE)) {
            return List.of(scope.game().asset(TextBlocks.MESSAGE.in(block), Message.class));
        }
        List<Message> all = scope.game().project().assets(Message.class);
        OptionalInt number = Scope.fixedNumber(block, TextBlocks.NUMBER);
        return IntStream.rangeClosed(1, Math.min(all.size(), Value.BYTE_MASK))
                .filter(place -> number.orElse(place) == place)
                .mapToObj(place -> all.get(place - 1))
                .toList();
    }

    private static boolean has(Block block, Slot slot) {
        return Catalogue.typeOf(block).orElseThrow().slots(block).contains(slot);
    }

    private static TextStyle style(Scope scope) {
        return TextStyle.of(scope.game().project());
    }
}
