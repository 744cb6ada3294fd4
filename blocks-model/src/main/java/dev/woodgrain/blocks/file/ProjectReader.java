package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Variable;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Turns the bytes of a file into a project, or throws a {@link FormatFault}. */
public final class ProjectReader {
    public static final int MOST_BYTES = 64 << 20;

    static final String FORMAT = "woodgrain";
    static final int VERSION = 1;

    private static final int FARTHEST_STACK = 100_000_000;

    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final Set<Id> ids = new HashSet<>();

    private ProjectReader() {}

    public static Project read(byte[] bytes) {
        if (bytes.length > MOST_BYTES) {
            throw new FormatFault("This file is larger than " + (MOST_BYTES >> 20) + " MB, the limit for a project.");
        }
        Entry root = new Entry(parse(bytes), null, "");
        if (root.json().isMissingNode()) {
            throw new FormatFault("This file is empty, so it is not a Woodgrain project.");
        }
        if (!root.json().path("format").asText().equals(FORMAT)) {
            throw new FormatFault("This file is not a Woodgrain project: it has no \"format\": \"woodgrain\".");
        }
        int version = root.get("formatVersion").number(1, Integer.MAX_VALUE);
        if (version > VERSION) {
            throw new FormatFault("This project is in format " + version + ", and this Woodgrain reads up to format "
                    + VERSION + ". Open it in a newer Woodgrain.");
        }
        return new ProjectReader().project(root);
    }

    private static JsonNode parse(byte[] bytes) {
        try {
            return JSON.readTree(bytes);
        } catch (StreamConstraintsException e) {
            throw new FormatFault("This file nests too deeply, or has too long a value, to be a Woodgrain project.");
        } catch (JsonProcessingException e) {
            JsonLocation place = Objects.requireNonNullElse(e.getLocation(), JsonLocation.NA);
            String cause = e.getOriginalMessage().startsWith("Unexpected end-of-input")
                    ? "This file ends too soon: it was cut off, or is not a Woodgrain project."
                    : "This file is not a Woodgrain project, or is damaged here: it is not valid JSON in UTF-8.";
            throw new FormatFault(cause, place.getLineNr(), place.getColumnNr());
        } catch (IOException e) {
            throw new FormatFault("This file is not text, so it is not a Woodgrain project.");
        }
    }

    private Project project(Entry root) {
        root.allowOnly("format", "formatVersion", "options", "variables", "assets", "stacks");
        return new Project(
                OptionsFormat.read(root.get("options")),
                root.get("variables").list(this::variable),
                root.get("assets").list(this::asset),
                root.get("stacks").list(this::stack));
    }

    private Variable variable(Entry entry) {
        entry.allowOnly("id", "name", "kind", "length");
        Variable.Kind kind = entry.get("kind").choice(Variable.Kind.class);
        int length = kind == Variable.Kind.LIST ? entry.get("length").number(1, Variable.LONGEST_LIST) : 1;
        return new Variable(id(entry), entry.get("name").text(), kind, length);
    }

    private Asset asset(Entry entry) {
        return AssetKind.named(entry.get("kind")).read(id(entry), entry);
    }

    private Stack stack(Entry entry) {
        entry.allowOnly("x", "y", "blocks");
        List<Block> blocks = entry.get("blocks").list(block -> block(block, 1));
        entry.get("blocks").require(!blocks.isEmpty(), "should have at least one block");
        return new Stack(
                entry.get("x").number(-FARTHEST_STACK, FARTHEST_STACK),
                entry.get("y").number(-FARTHEST_STACK, FARTHEST_STACK),
                blocks);
    }

    private Block block(Entry entry, int depth) {
        if (depth > Block.DEEPEST) {
            throw FormatFault.tooDeep();
        }
        entry.allowOnly("id", "type", "fields", "inputs", "bodies", "note", "disabled", "collapsed");
        return new Block(
                id(entry),
                entry.get("type").text(),
                entry.get("fields").map(Entry::text),
                entry.get("inputs").map(input -> block(input, depth + 1)),
                entry.get("bodies").map(body -> body.list(inner -> block(inner, depth + 1))),
                new Block.Marks(
                        entry.get("note").textOrNothing(),
                        entry.get("disabled").isTrue(),
                        entry.get("collapsed").isTrue()));
    }

    private Id id(Entry owner) {
        Entry entry = owner.get("id");
        Id id = new Id(entry.text());
        entry.require(!id.value().isEmpty() && ids.add(id), "is empty, or is used twice");
        return id;
    }
}
