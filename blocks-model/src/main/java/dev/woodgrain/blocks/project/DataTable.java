package dev.woodgrain.blocks.project;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Bytes that the game reads and cannot change, the first of which is item 0.
 *
 * @param items never none
 * @param columns how many are shown side by side, which is nothing to the game
 */
public record DataTable(Id id, String name, List<Item> items, int columns) implements Asset {
    public static final int MOST_ITEMS = 256;
    public static final int MOST_COLUMNS = 8;
    public static final int USUAL_COLUMNS = 4;
    public static final int LARGEST_VALUE = 255;

    private static final int BARS = 16;
    private static final int TALLEST_BAR = 10;

    /** How an item is shown. Project files keep the constants' names. */
    public enum Format {
        DECIMAL,
        HEX,
        BINARY,
        COLOUR,
        ANIMATION,
        PLAYFIELD,
        SOUND,
        SONG,
        MESSAGE;

        /** The kind of asset that an item picks from; empty for a plain number. */
        public Optional<Class<? extends Asset>> assets() {
            return switch (this) {
                case DECIMAL, HEX, BINARY, COLOUR -> Optional.empty();
                case ANIMATION -> Optional.of(Animation.class);
                case PLAYFIELD -> Optional.of(Playfield.class);
                case SOUND -> Optional.of(Sound.class);
                case SONG -> Optional.of(Song.class);
                case MESSAGE -> Optional.of(Message.class);
            };
        }

        /** By the numbers that blocks pick them by. */
        public Map<Integer, Asset> choices(Project project) {
            Map<Integer, Asset> choices = new TreeMap<>();
            assets().ifPresent(kind -> project.assets(kind)
                    .forEach(asset -> choices.put(choices.size() + (this == MESSAGE ? 1 : 0), asset)));
            return choices;
        }
    }

    /**
     * One byte.
     *
     * @param asset the one whose number it is, wherever that is moved in its list; else it is the value
     */
    public record Item(int value, Format format, Optional<Id> asset, String note) {
        public static final Item ZERO = of(0, Format.DECIMAL);

        public static Item of(int value, Format format) {
            return new Item(value, format, Optional.empty(), "");
        }

        /** Empty if its asset is gone. */
        public OptionalInt numberIn(Project project) {
            return asset.map(wanted -> format.choices(project).entrySet().stream()
                            .filter(choice -> choice.getValue().id().equals(wanted))
                            .mapToInt(Map.Entry::getKey)
                            .filter(number -> number <= LARGEST_VALUE)
                            .findFirst())
                    .orElse(OptionalInt.of(value));
        }

        /** Another number in some format, and with it the asset that has that number, if the format picks one. */
        public Item with(int number, Format shown, Project project) {
            return new Item(
                    number,
                    shown,
                    Optional.ofNullable(shown.choices(project).get(number)).map(Asset::id),
                    note);
        }

        public Item withNote(String changed) {
            return new Item(value, format, asset, changed);
        }
    }

    public DataTable {
        items = List.copyOf(items);
    }

    public static DataTable blank(Id id, String name) {
        return new DataTable(id, name, Collections.nCopies(2 * USUAL_COLUMNS, Item.ZERO), USUAL_COLUMNS);
    }

    public DataTable withItems(List<Item> changed) {
        return new DataTable(id, name, changed, columns);
    }

    public DataTable withColumns(int changed) {
        return new DataTable(id, name, items, changed);
    }

    public DataTable withItem(int index, Item item) {
        return withItems(IntStream.range(0, items.size())
                .mapToObj(i -> i == index ? item : items.get(i))
                .toList());
    }

    /** Cut short, or filled up with zeros that are shown as the items above them are. */
    public DataTable withSize(int size) {
        List<Item> resized = new ArrayList<>(items.subList(0, Math.min(size, items.size())));
        while (resized.size() < size) {
            int above = resized.size() - columns;
            resized.add(above < 0 ? Item.ZERO : Item.of(0, resized.get(above).format()));
        }
        return withItems(resized);
    }

    @Override
    public DataTable as(Id otherId, String otherName) {
        return new DataTable(otherId, otherName, items, columns);
    }

    @Override
    public List<Id> uses() {
        return items.stream().flatMap(item -> item.asset().stream()).distinct().toList();
    }

    /** A bar for each of its first items. */
    @Override
    public Optional<Picture> thumbnail() {
        List<Integer> values = items.stream().limit(BARS).map(Item::value).toList();
        int largest = Math.max(1, Collections.max(values));
        return Optional.of(new Picture(IntStream.range(0, TALLEST_BAR)
                .mapToObj(row -> IntStream.range(0, BARS)
                        .map(bar -> values.get(bar * values.size() / BARS) * (TALLEST_BAR - 1) / largest)
                        .mapToObj(height -> String.valueOf(row + height >= TALLEST_BAR - 1 ? Picture.ON : Picture.OFF))
                        .collect(Collectors.joining()))
                .toList()));
    }
}
