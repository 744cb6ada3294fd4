package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.JsonNode;
import dev.woodgrain.blocks.project.Id;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A piece of a project file that knows the way to itself, so that a fault can say where it is. */
record Entry(JsonNode json, @Nullable Entry parent, String step) {
    Entry get(String key) {
        return new Entry(json.path(key), this, (parent == null ? "" : ".") + key);
    }

    boolean isAbsent() {
        return json.isMissingNode() || json.isNull();
    }

    /** A number or a truth value that was typed without its quotes reads the same. */
    String text() {
        require(!isAbsent() && json.isValueNode(), "should be text");
        return json.asText();
    }

    String textOrNothing() {
        return isAbsent() ? "" : text();
    }

    int number(int least, int most) {
        require(
                json.canConvertToExactIntegral()
                        && json.canConvertToInt()
                        && json.asInt() >= least
                        && json.asInt() <= most,
                "should be a whole number from " + least + " to " + most);
        return json.asInt();
    }

    int numberOr(int usual, int least, int most) {
        return isAbsent() ? usual : number(least, most);
    }

    OptionalInt optionalNumber(int least, int most) {
        return isAbsent() ? OptionalInt.empty() : OptionalInt.of(number(least, most));
    }

    Optional<Id> optionalId() {
        return optional(id -> new Id(id.text()));
    }

    /** One of an enum's constants, by its name in any case of letters. */
    <E extends Enum<E>> E choice(Class<E> choices) {
        List<E> all = List.of(choices.getEnumConstants());
        return all.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(text()))
                .findFirst()
                .orElseThrow(() -> fault(
                        "should be one of: " + all.stream().map(Entry::wordFor).collect(Collectors.joining(", "))));
    }

    <E extends Enum<E>> E choiceOr(E usual) {
        return isAbsent() ? usual : choice(usual.getDeclaringClass());
    }

    /** How a choice is written. */
    static String wordFor(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }

    boolean isTrue() {
        require(isAbsent() || json.isBoolean(), "should be true or false");
        return json.asBoolean();
    }

    <T> Optional<T> optional(Function<Entry, T> reader) {
        return isAbsent() ? Optional.empty() : Optional.of(reader.apply(this));
    }

    <T> List<T> list(Function<Entry, T> reader) {
        require(isAbsent() || json.isArray(), "should be a list");
        return IntStream.range(0, json.size())
                .mapToObj(index -> reader.apply(new Entry(json.get(index), this, "[" + index + "]")))
                .toList();
    }

    <T> Map<String, T> map(Function<Entry, T> reader) {
        require(isAbsent() || json.isObject(), "should be an object");
        Map<String, T> values = new TreeMap<>();
        json.fieldNames().forEachRemaining(key -> values.put(key, reader.apply(get(key))));
        return values;
    }

    /** Refuses what a later save would otherwise drop in silence. */
    void allowOnly(String... keys) {
        require(isAbsent() || json.isObject(), "should be an object");
        json.fieldNames()
                .forEachRemaining(key ->
                        get(key).require(List.of(keys).contains(key), "is not one of: " + String.join(", ", keys)));
    }

    void require(boolean holds, String otherwise) {
        if (!holds) {
            throw fault(otherwise);
        }
    }

    FormatFault fault(String what) {
        return new FormatFault("This project is damaged: " + path() + " " + what + ".");
    }

    private String path() {
        return parent == null ? step : parent.path() + step;
    }
}
