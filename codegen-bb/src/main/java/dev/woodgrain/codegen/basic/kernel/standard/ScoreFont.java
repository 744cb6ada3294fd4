package dev.woodgrain.codegen.basic.kernel.standard;

import dev.woodgrain.codegen.basic.kernel.layout.AssemblyResource;
import dev.woodgrain.codegen.basic.kernel.layout.Table;
import java.util.ArrayList;
import java.util.List;

/** The digits of the score. Each font is a text file that shows them side by side, eight pixels by eight. */
enum ScoreFont {
    DEFAULT("default");

    private static final int SIZE = 8;

    private final String file;

    ScoreFont(String file) {
        this.file = file;
    }

    /** Eight bytes a digit, bottom row first; aligned, so that even a digit above 9 is read within one page. */
    Table table() {
        List<String[]> rows = AssemblyResource.read(ScoreFont.class, "fonts/" + file + ".txt")
                .text()
                .lines()
                .map(row -> row.split(" ", -1))
                .toList();
        List<String> bytes = new ArrayList<>();
        for (int digit = 0; digit < rows.get(0).length; digit++) {
            for (int row = SIZE - 1; row >= 0; row--) {
                bytes.add("%" + rows.get(row)[digit].replace('#', '1').replace('.', '0'));
            }
        }
        return new Table("scoretable", bytes, SIZE, 0);
    }
}
