package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Playfield;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The Playfield tab. Row colours count only where an option had switched them on. */
record Playfields(Yaml configuration, Options options, Consumer<String> remarks) {
    void read(List<Yaml> cards, Shelf<Playfield> shelf) {
        shelf.addAll(cards, this::playfield);
        shelf.addIfEmpty(id -> Playfield.bordered("border", options).as(id, "border"));
    }

    private Playfield playfield(Id id, Yaml card) {
        boolean isDpcPlus = options.isDpcPlus();
        boolean coloured =
                configuration.isOn("enablePfColors") || (isDpcPlus && configuration.isOn("enableDpcPlusPfColors"));
        boolean hasBackground = isDpcPlus && configuration.isOn("enableDpcPlusBkColors");
        if (!coloured && !card.get("rowColors").isAbsent()) {
            remarks.accept("The playfields’ row colours were switched off, and are left out.");
        }
        if (isDpcPlus && !configuration.get("showScore").isOn(true) && reachesTheScore(card)) {
            remarks.accept("The playfields’ lowest rows are out of sight and touch nothing: here the picture ends "
                    + "above the score’s place, even without a score.");
        }
        int height = card.get("pixels").height(Playfield.MOST_ROWS);
        return new Playfield(
                id,
                card.name("playfield"),
                card.get("pixels").picture(Playfield.WIDTH, height),
                card.get("rowColors")
                        .colours(coloured ? bands(card.get("pfColorRows"), height) : 0, Playfield.FIRST_COLOUR),
                card.get("bkRowColors").colours(hasBackground ? bands(card.get("bkColorRows"), height) : 0, 0),
                isDpcPlus ? ownRows(card) : List.of());
    }

    /** A taller one scrolls, and so brings those rows into sight. */
    private boolean reachesTheScore(Yaml card) {
        List<String> rows = card.get("pixels").rows();
        return rows.size() <= Configuration.resolution(configuration)
                && rows.stream().skip(options.playfieldRows()).anyMatch(row -> row.contains("X"));
    }

    private int bands(Yaml count, int height) {
        int bands = options.isDpcPlus() ? count.number(0, 0, Playfield.MOST_ROWS) : 0;
        return bands == 0 ? height : bands;
    }

    private List<Integer> ownRows(Yaml card) {
        List<Integer> rows = IntStream.range(0, Playfield.STRIPS)
                .map(strip -> card.get("groupPfres")
                        .at(strip)
                        .or(card.get("pfres"))
                        .number(0, 0, Configuration.DPC_PLUS_LINES))
                .mapToObj(own -> own == 0 ? options.playfieldRows() : Configuration.rowsOnDpcPlus(own))
                .toList();
        return rows.stream().allMatch(own -> own == options.playfieldRows()) ? List.of() : rows;
    }
}
