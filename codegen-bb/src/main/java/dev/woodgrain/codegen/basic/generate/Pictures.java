package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.AND;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDY;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ORA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STY;

import dev.woodgrain.codegen.basic.check.Meaning;
import dev.woodgrain.codegen.basic.check.Value;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.kernel.Graphic;
import dev.woodgrain.codegen.basic.kernel.KernelOption;
import dev.woodgrain.codegen.basic.kernel.KernelSettings;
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

    private record Content(Graphic.Kind kind, List<Integer> players, List<Operand> rows) {}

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
        String keyword = "\"" + block.kind().keyword() + ":\"";
        Graphic.Kind kind = switch (block.kind()) {
            case PLAYFIELD_COLOURS -> Graphic.Kind.PLAYFIELD_COLOURS;
            case PLAYFIELD_HEIGHTS -> Graphic.Kind.PLAYFIELD_HEIGHTS;
            case LIVES -> Graphic.Kind.LIVES;
            case BACKGROUND_COLOURS -> Graphic.Kind.BACKGROUND_COLOURS;
            case SCORE_COLOURS -> Graphic.Kind.SCORE_COLOURS;
        };
        boolean possible = switch (kind) {
            case BACKGROUND_COLOURS, SCORE_COLOURS -> context.needsDpcPlus(keyword, span);
            case PLAYFIELD_HEIGHTS, LIVES -> context.needsStandardKernel(keyword, span);
            default -> true;
        };
        if (kind == Graphic.Kind.PLAYFIELD_COLOURS || kind == Graphic.Kind.PLAYFIELD_HEIGHTS) {
            warnWithout(
                    kind == Graphic.Kind.PLAYFIELD_COLOURS ? KernelOption.PF_COLOURS : KernelOption.PF_HEIGHTS, span);
        }
        if (possible
                && kind == Graphic.Kind.SCORE_COLOURS
                && block.rows().stream().anyMatch(this::isVariable)) {
            writeScoreColours(block.rows());
        } else if (possible) {
            show(
                    kind,
                    List.of(),
                    kind == Graphic.Kind.PLAYFIELD_COLOURS ? shortBlocks.rowsOf(block) : block.rows(),
                    span);
        }
    }

    private boolean isVariable(Expression row) {
        return row instanceof Expression.Name name && context.names().meaningOf(name) instanceof Meaning.Variable;
    }

    /** Of all the blocks, only this one may have variables among its rows. */
    private void writeScoreColours(List<Expression> rows) {
        store(new Store("DF0LOW", "<scoredata"));
        store(new Store("DF0HI", ">scoredata&$0F"));
        for (Expression row : rows) {
            context.expressions()
                    .load(
                            isVariable(row)
                                    ? context.values().of(row)
                                    : new Value.Plain(context.names().byteOf(row)));
            out.add(STA, addressOf("DF0WRITE"));
        }
    }

    private void warnWithout(KernelOption option, SourceSpan span) {
        KernelSettings settings = context.kernel().settings();
        if (!context.isDpcPlus()
                && !settings.has(option)
                && settings.constant(option.word()).isEmpty()) {
            context.faults()
                    .warning(
                            span,
                            "The kernel does not show this, and its address overwrites other variables.",
                            "Add \"" + option.word() + "\" to \"set kernel_options\".");
        }
    }

    private void showForPlayers(Graphic.Kind kind, int first, int last, List<Expression> rows, SourceSpan span) {
        if (last <= 1 || context.needsDpcPlus("players 2 to 9", span)) {
            show(kind, IntStream.rangeClosed(first, last).boxed().toList(), rows, span);
        }
    }

    private void show(Graphic.Kind kind, List<Integer> players, List<Expression> written, SourceSpan span) {
        if (written.isEmpty() || written.size() > MOST_ROWS) {
            context.faults()
                    .error(span, "This block has " + written.size() + " rows.", "Give it from 1 to 256 of them.");
            return;
        }
        show(kind, players, written.stream().map(context.names()::byteOf).toList());
    }

    void show(Graphic.Kind kind, List<Integer> players, List<Operand> rows) {
        Graphic graphic = graphics.computeIfAbsent(
                new Content(kind, players, rows),
                content -> new Graphic(
                        out.newMark("graphic"),
                        kind,
                        players,
                        rows.stream()
                                .map(row -> row.isKnown() ? Operand.hexadecimal(row.value()) : row)
                                .map(Operand::text)
                                .toList(),
                        out.source().line()));
        List<Store> stores = context.kernel().show(graphic);
        stores.stream()
                .filter(store -> store.via() != Store.Via.A)
                .distinct()
                .forEach(store -> out.add(store.via() == Store.Via.X ? LDX : LDY, numberOf(store.value())));
        stores.forEach(this::store);
    }

    private void store(Store store) {
        Operand address = addressOf(store.address());
        if (store.via() != Store.Via.A) {
            out.add(store.via() == Store.Via.X ? STX : STY, address);
        } else if (store.keptBits() == 0) {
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
