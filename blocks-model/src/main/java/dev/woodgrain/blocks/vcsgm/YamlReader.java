package dev.woodgrain.blocks.vcsgm;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.file.FormatFault;
import java.io.ByteArrayInputStream;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads YAML into a tree in which every value is the text that was written, so that a name such as “on” stays one. */
final class YamlReader {
    private static final int DEEPEST = 50;
    private static final int LONGEST_LINE = 2 << 20;
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final String DAMAGED = "This file is not a project of VCS Game Maker, or is damaged";

    /** Aliases are written out, and count each time. */
    private long size;

    private YamlReader() {}

    static Yaml read(byte[] bytes) {
        refuseLongLines(bytes);
        LoaderOptions limits = new LoaderOptions();
        limits.setCodePointLimit(VcsgmReader.MOST_BYTES);
        limits.setNestingDepthLimit(DEEPEST);
        limits.setMaxAliasesForCollections(Integer.MAX_VALUE);
        try {
            Node root = new org.yaml.snakeyaml.Yaml(limits).compose(new UnicodeReader(new ByteArrayInputStream(bytes)));
            if (root == null) {
                throw new FormatFault("This file is empty, so it is not a project of VCS Game Maker.");
            }
            return new Yaml(new YamlReader().tree(root, 0), "");
        } catch (MarkedYAMLException e) {
            Mark place = e.getProblemMark();
            throw new FormatFault(
                    DAMAGED + " here: it is not valid YAML (" + e.getProblem() + ").",
                    place.getLine() + 1,
                    place.getColumn() + 1);
        } catch (YAMLException e) {
            throw new FormatFault(DAMAGED + ": it is not YAML in UTF-8, or nests more than " + DEEPEST + " deep.");
        }
    }

    /** The library's time grows with the square of a line's length. */
    private static void refuseLongLines(byte[] bytes) {
        int line = 1;
        int length = 0;
        for (byte each : bytes) {
            length = each == '\n' || each == '\r' ? 0 : length + 1;
            line += each == '\n' ? 1 : 0;
            if (length > LONGEST_LINE) {
                throw new FormatFault(
                        "This line is longer than " + (LONGEST_LINE >> 20) + " MB, the limit for an import.", line, 1);
            }
        }
    }

    private JsonNode tree(Node node, int depth) {
        size += 1 + (node instanceof ScalarNode scalar ? scalar.getValue().length() : 0);
        if (size > VcsgmReader.MOST_BYTES || depth > DEEPEST) {
            throw new FormatFault("With its aliases written out, this file is past the limits for an import: "
                    + (VcsgmReader.MOST_BYTES >> 20) + " MB, and " + DEEPEST + " deep.");
        }
        if (node instanceof MappingNode mapping) {
            ObjectNode object = NODES.objectNode();
            for (NodeTuple pair : mapping.getValue()) {
                String key = tree(pair.getKeyNode(), depth + 1).asText();
                if (object.replace(key, tree(pair.getValueNode(), depth + 1)) != null) {
                    Mark place = pair.getKeyNode().getStartMark();
                    throw new FormatFault(
                            DAMAGED + " here: “" + key + "” is given twice.",
                            place.getLine() + 1,
                            place.getColumn() + 1);
                }
            }
            return object;
        }
        if (node instanceof SequenceNode sequence) {
            ArrayNode array = NODES.arrayNode();
            sequence.getValue().forEach(item -> array.add(tree(item, depth + 1)));
            return array;
        }
        return node instanceof ScalarNode scalar && !node.getTag().equals(Tag.NULL)
                ? NODES.textNode(scalar.getValue())
                : NODES.nullNode();
    }
}
