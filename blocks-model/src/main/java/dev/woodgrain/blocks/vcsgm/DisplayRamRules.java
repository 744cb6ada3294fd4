package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.BlockType;
import java.util.List;

/** The spare bytes of a DPC+ cartridge. Areas were counted from 0, and a run of bytes went on into the next. */
final class DisplayRamRules {
    private static final String POINT = "data_stream_point";
    private static final String STAYS_IN_AREA = "It does not go on past the last byte of its area.";

    private DisplayRamRules() {}

    static void register(Rules rules) {
        rules.add("display_ram_get", from -> at(from, VariableBlocks.DISPLAY_BYTE, "AREA", from.number("INDEX", 0)));
        rules.add("display_ram_set", from -> write(from, "AREA", from.number("INDEX", 0), from.number("VALUE", 0)));
        rules.add(
                "display_ram_change",
                from -> at(from, VariableBlocks.CHANGE_DISPLAY_BYTE, "AREA", from.number("INDEX", 0))
                        .number("VALUE", VariableBlocks.BYTE_AMOUNT));
        rules.add("display_ram_fill", DisplayRamRules::fill);
        rules.add("display_ram_copy", DisplayRamRules::copy);
        rules.add(POINT, from -> from.is(Statements.set(position(pointer(from)), from.number("INDEX", 0))));
        rules.add(
                "data_stream_write",
                from -> write(pointer(from), "AREA", Sums.get(position(from)), from.number("VALUE", 0))
                        .then(List.of(Statements.change(position(from), 1))));
        rules.add("data_stream_read", DisplayRamRules::read);
    }

    private static Draft at(Source from, BlockType type, String area, Block index) {
        return from.to(type).set(VariableBlocks.AREA, from.integer(area, 0) + 1).put(VariableBlocks.BYTE, index);
    }

    private static Draft write(Source from, String area, Block index, Block value) {
        return at(from, VariableBlocks.SET_DISPLAY_BYTE, area, index).put(VariableBlocks.BYTE_VALUE, value);
    }

    private static Draft fill(Source from) {
        Variable to = from.additions().number("byte to write");
        Variable value = from.additions().number("byte to fill with");
        return from.is(List.of(
                        Statements.set(value, from.number("VALUE", 0)), Statements.set(to, from.number("START", 0))))
                .then(run(
                        from,
                        List.of("START"),
                        write(from, "AREA", Sums.get(to), Sums.get(value)).block(),
                        Statements.change(to, 1)));
    }

    private static Draft copy(Source from) {
        Variable next = from.additions().number("byte to read");
        Variable to = from.additions().number("byte to write");
        Block value = at(from, VariableBlocks.DISPLAY_BYTE, "FROM_AREA", Sums.get(next))
                .block();
        return from.is(List.of(Statements.set(next, from.number("FROM", 0)), Statements.set(to, from.number("TO", 0))))
                .then(run(
                        from,
                        List.of("FROM", "TO"),
                        write(from, "TO_AREA", Sums.get(to), value).block(),
                        Statements.change(next, 1),
                        Statements.change(to, 1)));
    }

    /** The loop over as many bytes as the block says, from those in some of its sockets on. */
    private static Draft run(Source from, List<String> starts, Block... blocks) {
        int size = VariableBlocks.BYTE.range().most() + 1;
        boolean fits = starts.stream()
                .allMatch(start ->
                        from.fixed(start).orElse(size) + from.fixed("COUNT").orElse(size + 1) <= size);
        return from.to(LoopBlocks.REPEAT)
                .number("COUNT", LoopBlocks.TIMES)
                .put(LoopBlocks.DO, List.of(blocks))
                .differs(!fits, STAYS_IN_AREA);
    }

    private static Draft read(Source from) {
        Variable position = position(from);
        Block value = at(pointer(from), VariableBlocks.DISPLAY_BYTE, "AREA", Sums.plus(Sums.get(position), -1))
                .block();
        return from.is(from.additions()
                .result(
                        "next byte of stream " + stream(from),
                        () -> List.of(Statements.change(position, 1), Statements.returning(value))));
    }

    /** The first block that points the stream. A block here has one area, so all must agree on that. */
    private static Source pointer(Source from) {
        List<Original> pointers = from.census().with(POINT, "STREAM", stream(from));
        if (pointers.stream()
                        .map(pointer -> pointer.field("AREA"))
                        .distinct()
                        .limit(2)
                        .count()
                != 1) {
            throw new NoEqual("A data stream must be pointed into one area, and only one.");
        }
        return from.as(pointers.get(0));
    }

    private static Variable position(Source from) {
        return from.additions().number("stream " + stream(from));
    }

    private static int stream(Source from) {
        return from.integer("STREAM", 1);
    }
}
