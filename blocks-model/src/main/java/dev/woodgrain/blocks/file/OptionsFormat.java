package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** The options in a project file. Those at their defaults are left out, but for the title and the author. */
final class OptionsFormat {
    private OptionsFormat() {}

    static Options read(Entry entry) {
        entry.allowOnly(
                "title",
                "author",
                "kernel",
                "television",
                "cartridge",
                "superchip",
                "blankLines",
                "playfieldRows",
                "rowHeight",
                "leftPort",
                "rightPort");
        return Options.DEFAULT.with(draft -> {
            draft.title = entry.get("title").textOrNothing();
            draft.author = entry.get("author").textOrNothing();
            draft.kernel = entry.get("kernel").choiceOr(draft.kernel);
            draft.television = entry.get("television").choiceOr(draft.television);
            draft.cartridge = entry.get("cartridge").choiceOr(draft.cartridge);
            draft.superchip = entry.get("superchip").choiceOr(draft.superchip);
            draft.blankLines = entry.get("blankLines").isAbsent()
                    || entry.get("blankLines").isTrue();
            draft.playfieldRows =
                    entry.get("playfieldRows").numberOr(draft.playfieldRows, 1, PlayfieldGrid.DPC_PLUS_LINES);
            draft.rowHeight = entry.get("rowHeight").numberOr(draft.rowHeight, 0, PlayfieldGrid.MOST_STANDARD_UNITS);
            draft.leftPort = entry.get("leftPort").choiceOr(draft.leftPort);
            draft.rightPort = entry.get("rightPort").choiceOr(draft.rightPort);
        });
    }

    static void write(Options options, ObjectNode json) {
        json.put("title", options.title()).put("author", options.author());
        choice(json, "kernel", options, Options::kernel);
        choice(json, "television", options, Options::television);
        choice(json, "cartridge", options, Options::cartridge);
        choice(json, "superchip", options, Options::superchip);
        if (!options.blankLines()) {
            json.put("blankLines", false);
        }
        number(json, "playfieldRows", options, Options::playfieldRows);
        number(json, "rowHeight", options, Options::rowHeight);
        choice(json, "leftPort", options, Options::leftPort);
        choice(json, "rightPort", options, Options::rightPort);
    }

    private static void number(ObjectNode json, String key, Options options, ToIntFunction<Options> option) {
        if (option.applyAsInt(options) != option.applyAsInt(Options.DEFAULT)) {
            json.put(key, option.applyAsInt(options));
        }
    }

    private static void choice(ObjectNode json, String key, Options options, Function<Options, Enum<?>> option) {
        if (option.apply(options) != option.apply(Options.DEFAULT)) {
            json.put(key, Entry.wordFor(option.apply(options)));
        }
    }
}
