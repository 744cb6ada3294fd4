package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.About;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.PlayfieldGrid;

/** The options in a project file. Those at their defaults are left out, but for the title and the author. */
final class OptionsFormat {
    private static final String[] KEYS = """
            title author version countsSaves website email description kernel television cartridge superchip blankLines
            playfieldRows rowHeight leftPort rightPort longRandom score muted steady
            """.split("\\s+");

    private OptionsFormat() {}

    static Options read(Entry entry) {
        entry.allowOnly(KEYS);
        return Options.DEFAULT.with(draft -> {
            draft.title = entry.get("title").textOrNothing();
            draft.author = entry.get("author").textOrNothing();
            draft.about = new About(
                    entry.get("version").textOrNothing(),
                    entry.get("countsSaves").isTrue(),
                    entry.get("website").textOrNothing(),
                    entry.get("email").textOrNothing(),
                    entry.get("description").textOrNothing());
            draft.kernel = entry.get("kernel").choiceOr(draft.kernel);
            draft.television = entry.get("television").choiceOr(draft.television);
            draft.cartridge = entry.get("cartridge").choiceOr(draft.cartridge);
            draft.superchip = entry.get("superchip").choiceOr(draft.superchip);
            draft.blankLines = isNotFalse(entry.get("blankLines"));
            draft.playfieldRows =
                    entry.get("playfieldRows").numberOr(draft.playfieldRows, 1, PlayfieldGrid.DPC_PLUS_LINES);
            draft.rowHeight = entry.get("rowHeight").numberOr(draft.rowHeight, 0, PlayfieldGrid.MOST_STANDARD_UNITS);
            draft.leftPort = entry.get("leftPort").choiceOr(draft.leftPort);
            draft.rightPort = entry.get("rightPort").choiceOr(draft.rightPort);
            draft.longRandom = isNotFalse(entry.get("longRandom"));
            draft.score = entry.get("score").choiceOr(draft.score);
            draft.muted = entry.get("muted").isTrue();
            draft.steady = entry.get("steady").isTrue();
        });
    }

    static void write(Options options, ObjectNode json) {
        Options usual = Options.DEFAULT;
        About about = options.about();
        new Unusual(json.put("title", options.title()).put("author", options.author()))
                .text("version", about.version())
                .mark("countsSaves", about.countsSaves())
                .text("website", about.website())
                .text("email", about.email())
                .text("description", about.description())
                .choice("kernel", options.kernel(), usual.kernel())
                .choice("television", options.television(), usual.television())
                .choice("cartridge", options.cartridge(), usual.cartridge())
                .choice("superchip", options.superchip(), usual.superchip())
                .lack("blankLines", options.blankLines())
                .number("playfieldRows", options.playfieldRows(), usual.playfieldRows())
                .number("rowHeight", options.rowHeight(), usual.rowHeight())
                .choice("leftPort", options.leftPort(), usual.leftPort())
                .choice("rightPort", options.rightPort(), usual.rightPort())
                .lack("longRandom", options.longRandom())
                .choice("score", options.score(), usual.score())
                .mark("muted", options.muted())
                .mark("steady", options.steady());
    }

    private static boolean isNotFalse(Entry entry) {
        return entry.isAbsent() || entry.isTrue();
    }
}
