package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Variable;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Turns the bytes of a file into a project, or throws a {@link FormatFault}. */
public final class ProjectReader {
    public static final int MOST_BYTES = 64 << 20;

    static final String FORMAT = "woodgrain";
    static final int VERSION = 1;

    private static final int FARTHEST_STACK = 100_000_000;
    private static final String TOO_DEEP =
            "Blocks lie more than " + Block.DEEPEST + " deep in this project, which is the limit.";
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
        Entry options = root.get("options");
        options.allowOnly("title", "author");
        return new Project(
                new Options(
                        options.get("title").textOrNothing(),
                        options.get("author").textOrNothing()),
                root.get("variables").list(this::variable),
                root.get("assets").list(this::asset),
                root.get("stacks").list(this::stack));
    }

    private Variable variable(Entry entry) {
        entry.allowOnly("id", "name", "kind", "length");
        Entry kindEntry = entry.get("kind");
        Variable.Kind kind = Stream.of(Variable.Kind.values())
                .filter(candidate -> candidate.name().equalsIgnoreCase(kindEntry.text()))
                .findFirst()
                .orElseThrow(() -> kindEntry.fault("should be number, flag, big_number or list"));
        int length = kind == Variable.Kind.LIST ? entry.get("length").number(1, Variable.LONGEST_LIST) : 1;
        return new Variable(id(entry), entry.get("name").text(), kind, length);
    }

    private Asset asset(Entry entry) {
        return switch (entry.get("kind").text().toLowerCase(Locale.ROOT)) {
            case "animation" -> animation(entry);
            case "playfield" -> playfield(entry);
            default -> throw entry.get("kind").fault("should be animation or playfield");
        };
    }

    private Animation animation(Entry entry) {
        entry.allowOnly("id", "name", "kind", "frames");
        List<Animation.Frame> frames = entry.get("frames").list(ProjectReader::frame);
        long heights = frames.stream()
                .map(frame -> frame.picture().height())
                .distinct()
                .count();
        entry.get("frames")
                .require(
                        heights == 1 && frames.size() <= Animation.MOST_FRAMES,
                        "should be 1 to " + Animation.MOST_FRAMES + " frames, all of one height");
        return new Animation(id(entry), entry.get("name").text(), frames);
    }

    private static Animation.Frame frame(Entry entry) {
        entry.allowOnly("duration", "rows");
        return new Animation.Frame(
                picture(entry.get("rows"), Animation.WIDTH, Animation.MOST_ROWS),
                entry.get("duration").number(1, Animation.LONGEST_FRAME));
    }

    private Playfield playfield(Entry entry) {
        entry.allowOnly("id", "name", "kind", "rows");
        return new Playfield(
                id(entry), entry.get("name").text(), picture(entry.get("rows"), Playfield.WIDTH, Playfield.MOST_ROWS));
    }

    private static Picture picture(Entry entry, int width, int mostRows) {
        List<String> rows = entry.list(row -> {
            String pixels = row.text().strip().toUpperCase(Locale.ROOT);
            row.require(pixels.matches("[X.]{" + width + "}"), "should be " + width + " pixels, each X or a dot");
            return pixels;
        });
        entry.require(!rows.isEmpty() && rows.size() <= mostRows, "should have 1 to " + mostRows + " rows");
        return new Picture(rows);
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
            throw new FormatFault(TOO_DEEP);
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
