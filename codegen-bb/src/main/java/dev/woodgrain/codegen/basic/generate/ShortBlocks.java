package dev.woodgrain.codegen.basic.generate;

import dev.woodgrain.codegen.basic.kernel.KernelOption;
import dev.woodgrain.codegen.basic.kernel.KernelSettings;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Fills up blocks of colours that are too short. Stock batari Basic reads on into the graphic that it has put next, and
 * finished games have been tuned to the colours that this gives.
 */
final class ShortBlocks {
    /** Stock batari Basic weaves so many lists of playfield colours into one table. */
    private static final int LANES = 4;

    private final Context context;
    private final NavigableMap<Integer, List<Expression>> spritesByLine = new TreeMap<>();
    private final List<Integer> colourLines = new ArrayList<>();

    ShortBlocks(Context context) {
        this.context = context;
        for (Graphics block : context.program().outline().all(Graphics.class)) {
            int line = block.span().line();
            if (block instanceof Graphics.Player shape) {
                spritesByLine.put(line, shape.rows());
            } else if (block instanceof Graphics.PlayerColours colours
                    && !colours.rows().isEmpty()) {
                spritesByLine.put(line, colours.rows());
            } else if (block instanceof Graphics.Rows rows && rows.kind() == Graphics.Kind.PLAYFIELD_COLOURS) {
                colourLines.add(line);
            }
        }
        Collections.sort(colourLines);
    }

    List<Expression> rowsOf(Graphics.PlayerColours block) {
        if (!block.rows().isEmpty()) {
            return block.rows();
        }
        warn(block, "This block is empty", "Give it a colour for each row, or remove it.");
        return after(block.span().line()).orElse(List.of(Expression.Literal.decimal(0)));
    }

    /** Without blank lines, the first of the playfield's colours lasts for only one line. */
    List<Expression> rowsOf(Graphics.Rows block) {
        KernelSettings settings = context.kernel().settings();
        int wanted = context.kernel().playfield().rows();
        if (!settings.has(KernelOption.NO_BLANK_LINES) || block.rows().size() != wanted - 1) {
            return block.rows();
        }
        warn(block, "The last row of the playfield has no colour here", "With no_blank_lines, give " + wanted + ".");
        int index = Collections.binarySearch(colourLines, block.span().line());
        List<Expression> rows = new ArrayList<>(block.rows());
        after(colourLines.get(index - index % LANES))
                .flatMap(next -> next.stream().skip(index % LANES).findFirst())
                .ifPresent(rows::add);
        return rows;
    }

    private Optional<List<Expression>> after(int line) {
        return Optional.ofNullable(spritesByLine.higherEntry(line)).map(Map.Entry::getValue);
    }

    private void warn(Graphics block, String what, String remedy) {
        context.faults().warning(block.span(), what + ", so it takes what another block holds.", remedy);
    }
}
