package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.AND;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ORA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STA;

import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.kernel.Graphic;
import dev.woodgrain.codegen.basic.kernel.KernelOption;
import dev.woodgrain.codegen.basic.kernel.Store;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The blocks of rows that the kernel reads while it draws: players, their colours, and the colours of rows. */
final class Pictures {
    private static final int MOST_ROWS = 256;
    private static final Pattern ADDRESS = Pattern.compile("(\\w+) *(?:\\+ *(\\d{1,3}))?");
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,3})|\\$(\\p{XDigit}{1,2})");

    private final Context context;
    private final Output out;
    private final ShortBlocks shortBlocks;
    private final Map<Content, Graphic> graphics = new LinkedHashMap<>();

    private record Content(Graphic.Kind kind, int player, List<Operand> rows) {}

    Pictures(Context context) {
        this.context = context;
        this.out = context.out();
        this.shortBlocks = new ShortBlocks(context);
    }

    List<Graphic> graphics() {
        return List.copyOf(graphics.values());
    }

    void compile(Graphics block) {
        if (block instanceof Graphics.Player shape) {
            showForPlayers(Graphic.Kind.PLAYER, shape.first(), shape.last(), shape.rows(), block.span());
        } else if (block instanceof Graphics.PlayerColours colours) {
            KernelOption needed = colours.first() == 0 ? KernelOption.PLAYER_COLOURS : KernelOption.PLAYER1_COLOURS;
            warnWithout(needed, block.span());
            List<Expression> rows = shortBlocks.rowsOf(colours);
            showForPlayers(Graphic.Kind.PLAYER_COLOURS, colours.first(), colours.last(), rows, block.span());
        } else if (block instanceof Graphics.Rows rows) {
            compileRows(rows);
        }
    }

    private void compileRows(Graphics.Rows block) {
        SourceSpan span = block.span();
        switch (block.kind()) {
            case PLAYFIELD_COLOURS -> {
                warnWithout(KernelOption.PF_COLOURS, span);
                show(Graphic.Kind.PLAYFIELD_COLOURS, 0, shortBlocks.rowsOf(block), span);
            }
            case PLAYFIELD_HEIGHTS -> {
                warnWithout(KernelOption.PF_HEIGHTS, span);
                show(Graphic.Kind.PLAYFIELD_HEIGHTS, 0, block.rows(), span);
            }
            case LIVES -> show(Graphic.Kind.LIVES, 0, block.rows(), span);
            case BACKGROUND_COLOURS, SCORE_COLOURS ->
                context.needsDpcPlus("\"" + block.kind().keyword() + ":\"", span);
        }
    }

    private void warnWithout(KernelOption option, SourceSpan span) {
        if (!context.isDpcPlus() && !context.kernel().settings().has(option)) {
            context.faults()
                    .warning(
                            span,
                            "The kernel does not show this, and its address overwrites other variables.",
                            "Add \"" + option.word() + "\" to \"set kernel_options\".");
        }
    }

    private void showForPlayers(Graphic.Kind kind, int first, int last, List<Expression> rows, SourceSpan span) {
        if (last <= 1 || context.needsDpcPlus("players 2 to 9", span)) {
            IntStream.rangeClosed(first, last).forEach(player -> show(kind, player, rows, span));
        }
    }

    private void show(Graphic.Kind kind, int player, List<Expression> written, SourceSpan span) {
        if (written.isEmpty() || written.size() > MOST_ROWS) {
            context.faults()
                    .error(span, "This block has " + written.size() + " rows.", "Give it from 1 to 256 of them.");
            return;
        }
        List<Operand> rows = written.stream().map(context.names()::byteOf).toList();
        Graphic graphic = graphics.computeIfAbsent(
                new Content(kind, player, rows),
                content -> new Graphic(
                        out.newMark("graphic"),
                        kind,
                        player,
                        rows.stream()
                                .map(row -> row.isKnown() ? Operand.hexadecimal(row.value()) : row)
                                .map(Operand::text)
                                .toList()));
        context.kernel().show(graphic).forEach(this::store);
    }

    private void store(Store store) {
        Operand address = addressOf(store.address());
        if (store.keptBits() == 0) {
            out.store(numberOf(store.value()), address);
        } else {
            out.add(LDA, address);
            out.add(AND, Operand.mask(store.keptBits()));
            out.add(ORA, numberOf(store.value()));
            out.add(STA, address);
        }
    }

    private Operand addressOf(String text) {
        Matcher parts = ADDRESS.matcher(text);
        if (!parts.matches()) {
            return Operand.unknown(Operand.Kind.HARDWARE, text);
        }
        int offset = parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2));
        return context.names().kernelVariable(parts.group(1)).plus(offset);
    }

    private static Operand numberOf(String text) {
        Matcher digits = NUMBER.matcher(text);
        if (!digits.matches()) {
            return Operand.unknown(Operand.Kind.NUMBER, text);
        }
        return digits.group(1) == null
                ? Operand.hexadecimal(Integer.parseInt(digits.group(2), 16))
                : Operand.number(Integer.parseInt(text));
    }
}
