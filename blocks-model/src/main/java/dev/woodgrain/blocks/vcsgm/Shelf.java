package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.DataBlocks;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.Id;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The assets of one kind, in the order of their IDs. A game's numbers stay those IDs, since it may work with them, and
 * are turned into places in Woodgrain's list only where a block picks an asset by one.
 */
final class Shelf<A extends Asset> {
    private static final int NO_PLACE = 255;

    private final String noun;
    private final TreeMap<Integer, A> byId = new TreeMap<>();
    private Optional<DataTable> places = Optional.empty();

    Shelf(String noun) {
        this.noun = noun;
    }

    /** Of two cards with one ID the first answers to it, and the second takes the next that is free. */
    void addAll(List<Yaml> cards, BiFunction<Id, Yaml, A> reader) {
        int free = cards.stream().mapToInt(Yaml::id).max().orElse(0) + 1;
        for (Yaml card : cards) {
            int id = byId.containsKey(card.id()) ? free++ : card.id();
            byId.put(id, reader.apply(idOf(id), card));
        }
    }

    /** VCS Game Maker supplies one with ID 1 to a project that has none. */
    void addIfEmpty(Function<Id, A> usual) {
        if (byId.isEmpty()) {
            byId.put(1, usual.apply(idOf(1)));
        }
    }

    List<A> all() {
        return List.copyOf(byId.values());
    }

    List<Integer> ids() {
        return List.copyOf(byId.keySet());
    }

    int firstId() {
        return byId.isEmpty() ? 1 : byId.firstKey();
    }

    Optional<A> find(int id) {
        return Optional.ofNullable(byId.get(id));
    }

    A get(int id) {
        return find(id).orElseThrow(() -> new NoEqual("The project has no " + noun + " with ID " + id + "."));
    }

    /** Counted from 0. */
    int placeOf(int id) {
        return byId.containsKey(id) ? byId.headMap(id).size() : NO_PLACE;
    }

    boolean hasGaps() {
        return !byId.isEmpty() && byId.lastKey() - byId.firstKey() >= byId.size();
    }

    /** The place, counted from the given number, of the asset whose ID a block works out. */
    Block placeOf(Block id, int first) {
        if (Sums.fixed(id).isPresent()) {
            return Sums.plus(Sums.of(placeOf(Sums.fixed(id).getAsInt())), first);
        }
        if (!hasGaps()) {
            return Sums.plus(id, (first - firstId()) % (Yaml.LAST_BYTE + 1));
        }
        places = places.or(() -> Optional.of(placesFromOne()));
        Block item = DataBlocks.TABLE.pointedAt(places.orElseThrow(), Block.of(DataBlocks.ITEM.id()));
        return Sums.plus(Sums.with(item, DataBlocks.INDEX, id), first - 1);
    }

    /** The table that {@link #placeOf(Block, int)} has needed, if any. */
    Stream<DataTable> addedTable() {
        return places.stream();
    }

    /** Past its end a table has 0, so 0 is what stands for none. */
    private DataTable placesFromOne() {
        List<DataTable.Item> items = IntStream.rangeClosed(0, Math.min(byId.lastKey(), Yaml.LAST_BYTE))
                .mapToObj(id -> DataTable.Item.of((placeOf(id) + 1) & Yaml.LAST_BYTE, DataTable.Format.DECIMAL)
                        .withNote(find(id).map(Asset::name).orElse("")))
                .toList();
        return new DataTable(new Id(noun + "-places"), noun + " for each old ID", items, DataTable.USUAL_COLUMNS);
    }

    private Id idOf(int id) {
        return new Id(noun.replace(' ', '-') + "-" + id);
    }
}
