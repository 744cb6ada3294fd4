package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.file.FormatFault;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.Numerals;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads Blockly's XML. It nests each block in the one above it, so a chain is followed in a loop. */
final class WorkspaceReader {

    static final int MOST_BLOCKS = 50_000;

    /** Blockly runs stacks from the top down, along a line that leans by three degrees. */
    private static final double LEAN = Math.sin(Math.toRadians(3));

    private final Map<String, String> variables = new LinkedHashMap<>();
    private int blocks;

    private WorkspaceReader() {}

    static Workspace read(Yaml xml) {
        return xml.isAbsent() ? new Workspace(Map.of(), List.of()) : new WorkspaceReader().workspace(parse(xml));
    }

    private static Element parse(Yaml xml) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            // Without a document type there are no entities, external or not.
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", 2 * (MOST_BLOCKS + Block.DEEPEST));
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return builder.parse(new InputSource(new StringReader(xml.text().strip())))
                    .getDocumentElement();
        } catch (SAXException | IOException e) {
            throw xml.fault("is damaged, or is not the plain XML that Blockly writes (" + e.getMessage() + ")");
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    private Workspace workspace(Element root) {
        for (Element list : children(root, "variables")) {
            for (Element variable : children(list, "variable")) {
                String name = text(variable);
                variables.put(variable.hasAttribute("id") ? variable.getAttribute("id") : name, name);
            }
        }
        List<List<Original>> chains = children(root, "block").stream()
                .sorted(Comparator.comparingDouble(top -> coordinate(top, "y") + LEAN * coordinate(top, "x")))
                .map(top -> chain(Optional.of(top), 1))
                .toList();
        return new Workspace(variables, chains);
    }

    private List<Original> chain(Optional<Element> first, int depth) {
        List<Original> chain = new ArrayList<>();
        Optional<Element> next = first;
        while (next.isPresent()) {
            chain.add(block(next.get(), depth));
            next = children(next.get(), "next").stream().findFirst().flatMap(WorkspaceReader::held);
        }
        return chain;
    }

    private Original block(Element block, int depth) {
        if (depth > Block.DEEPEST) {
            throw FormatFault.tooDeep();
        }
        if (++blocks > MOST_BLOCKS) {
            throw new FormatFault("This project has more than " + MOST_BLOCKS + " blocks, which is the limit.");
        }
        Map<String, String> fields = new TreeMap<>();
        for (Element field : children(block, "field")) {
            fields.put(field.getAttribute("name"), variables.getOrDefault(field.getAttribute("id"), text(field)));
        }
        for (Element mutation : children(block, "mutation")) {
            Stream.of("elseif", "else").forEach(arms -> fields.put(arms, mutation.getAttribute(arms)));
        }
        Map<String, Original> values = new TreeMap<>();
        for (Element value : children(block, "value")) {
            held(value).ifPresent(inner -> values.put(value.getAttribute("name"), block(inner, depth + 1)));
        }
        Map<String, List<Original>> bodies = new TreeMap<>();
        for (Element body : children(block, "statement")) {
            bodies.put(body.getAttribute("name"), chain(held(body), depth + 1));
        }
        Block.Marks marks = new Block.Marks(
                children(block, "comment").stream().map(WorkspaceReader::text).collect(Collectors.joining("\n")),
                Boolean.parseBoolean(block.getAttribute("disabled")) || block.hasAttribute("disabled-reasons"),
                Boolean.parseBoolean(block.getAttribute("collapsed")));
        return Legacy.updated(new Original(block.getAttribute("type"), fields, values, bodies, marks));
    }

    private static Optional<Element> held(Element holder) {
        return Stream.concat(children(holder, "block").stream(), children(holder, "shadow").stream())
                .findFirst();
    }

    private static int coordinate(Element block, String axis) {
        return Numerals.parse(block.getAttribute(axis).replaceFirst("\\..*", ""))
                .orElse(0);
    }

    private static List<Element> children(Element parent, String name) {
        return nodes(parent)
                .filter(node -> node.getNodeName().equalsIgnoreCase(name))
                .filter(Element.class::isInstance)
                .map(Element.class::cast)
                .toList();
    }

    private static String text(Element element) {
        return nodes(element)
                .filter(Text.class::isInstance)
                .map(Node::getNodeValue)
                .collect(Collectors.joining());
    }

    private static Stream<Node> nodes(Element parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNextSibling);
    }
}
