package dev.woodgrain.blocks.vcsgm;

import com.fasterxml.jackson.databind.JsonNode;
import dev.woodgrain.blocks.file.FormatFault;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.type.Numerals;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A piece of the file. Any piece may be missing, and then has its usual value; one of the wrong kind is a fault. */
record Yaml(JsonNode json, String path) {
    static final int LAST_BYTE = 255;

    Yaml get(String key) {
        return new Yaml(json.path(key), path.isEmpty() ? key : path + "." + key);
    }

    boolean isAbsent() {
        return json.isMissingNode()
                || json.isNull()
                || (json.isTextual() && json.asText().isBlank());
    }

    /** This piece, or the other if it is missing. */
    Yaml or(Yaml other) {
        return isAbsent() ? other : this;
    }

    String text() {
        require(!json.isContainerNode(), "text");
        return isAbsent() ? "" : json.asText();
    }

    /** Text that is chosen from a list, in small letters. */
    String word() {
        return text().strip().toLowerCase(Locale.ROOT);
    }

    boolean isNumber() {
        return word().matches("[-+]?\\d{1,15}(\\.\\d+)?")
                || Numerals.parse(word()).isPresent();
    }

    /** One that is out of range becomes the nearest that is not. */
    int number(int usual, int least, int most) {
        if (isAbsent()) {
            return usual;
        }
        require(isNumber(), "a number");
        long number = Numerals.parse(word()).stream()
                .asLongStream()
                .findFirst()
                .orElseGet(() -> Math.round(Double.parseDouble(word())));
        return (int) Math.max(least, Math.min(most, number));
    }

    /** A colour or a table's item, which wraps round as the console's numbers do. */
    int asByte(int usual) {
        return number(usual, Integer.MIN_VALUE, Integer.MAX_VALUE) & LAST_BYTE;
    }

    int id() {
        return get("id").number(0, 0, Integer.MAX_VALUE);
    }

    String name(String usual) {
        return get("name").isAbsent() ? usual : get("name").text();
    }

    boolean isOn(boolean usual) {
        require(isAbsent() || word().equals("true") || word().equals("false"), "true or false");
        return isAbsent() ? usual : word().equals("true");
    }

    boolean isOn(String key) {
        return get(key).isOn(false);
    }

    Yaml at(int index) {
        require(isAbsent() || json.isArray(), "a list");
        return new Yaml(json.path(index), path + "[" + index + "]");
    }

    List<Yaml> list(int most) {
        require(isAbsent() || (json.isArray() && json.size() <= most), "a list of at most " + most);
        return IntStream.range(0, json.size()).mapToObj(this::at).toList();
    }

    List<String> rows() {
        return text().lines().map(String::strip).filter(row -> !row.isEmpty()).toList();
    }

    /** Cut or padded to a size. */
    Picture picture(int width, int height) {
        List<String> rows = rows();
        return new Picture(IntStream.range(0, height)
                .mapToObj(y -> y < rows.size() ? rows.get(y).toUpperCase(Locale.ROOT) : "")
                .map(row -> (row.replaceAll("[^X]", ".") + ".".repeat(width)).substring(0, width))
                .toList());
    }

    /** The rows of a picture: at least one. */
    int height(int most) {
        require(rows().size() <= most, "a picture of at most " + most + " rows");
        return Math.max(1, rows().size());
    }

    List<Integer> colours(int count, int usual) {
        return IntStream.range(0, count).mapToObj(row -> at(row).asByte(usual)).toList();
    }

    FormatFault fault(String what) {
        return new FormatFault("This project cannot be imported: " + path + " " + what + ".");
    }

    private void require(boolean holds, String kind) {
        if (!holds) {
            throw fault("should be " + kind);
        }
    }
}
