package dev.woodgrain.ide.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.woodgrain.blocks.vcsgm.Imported;
import dev.woodgrain.blocks.vcsgm.VcsgmReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes projects of VCS Game Maker from a short notation. A block is its type and then its parts: {@code NAME=field},
 * with a tilde for a space, {@code NAME:12}, {@code NAME( block )} and {@code NAME{ block ; block }}.
 * A bar parts stacks.
 */
public final class Vcsgm {
    /** Two of each kind of asset. Their IDs have gaps, and are out of order. */
    static final String ASSETS = resource("assets.yaml");

    private final Deque<String> words;
    private final StringBuilder xml = new StringBuilder();

    private Vcsgm(String blocks) {
        words = new ArrayDeque<>(List.of(blocks.strip().split("\\s+")));
    }

    /** With variables “a”, “b” and “c”, and whatever else the YAML says. */
    public static Path write(Path folder, String blocks, String yaml) throws IOException {
        return Files.writeString(folder.resolve("my game.vcsgm"), text(blocks, yaml));
    }

    static Imported imported(Path folder, String blocks, String yaml) {
        try {
            return Importer.read(write(folder, blocks, yaml));
        } catch (IOException | FileFault e) {
            throw new AssertionError(e);
        }
    }

    /** As the reader leaves it, before any build or trial play. */
    static Imported read(String blocks, String yaml) {
        try {
            return VcsgmReader.read(new ByteArrayInputStream(text(blocks, yaml).getBytes(UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String text(String blocks, String yaml) {
        Vcsgm writer = new Vcsgm(blocks);
        for (int y = 0; !blocks.isBlank() && !writer.words.isEmpty(); y += 10) {
            writer.chain(" x=\"0\" y=\"" + y + "\"");
        }
        String variables = Stream.of("a", "b", "c")
                .map(name -> "<variable id=\"#" + name + "\">" + name + "</variable>")
                .collect(Collectors.joining());
        return "type: VCS Game Maker Project\nformat-version: 1\nblockly-workspace: |-\n  "
                + "<xml xmlns=\"https://developers.google.com/blockly/xml\"><variables>" + variables + "</variables>"
                + writer.xml + "</xml>\n" + yaml;
    }

    static String resource(String name) {
        try (InputStream in = Vcsgm.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void chain(String place) {
        int below = 0;
        for (String end = block(place); ";".equals(end); end = block("")) {
            xml.append("<next>");
            below++;
        }
        xml.append("</block>").append("</next></block>".repeat(below));
    }

    /** Returns the word that ends it. A minus before the type disables it. */
    private String block(String place) {
        String type = words.pop();
        xml.append(
                "<block type=\"%s\"%s disabled=\"%s\">".formatted(type.replace("-", ""), place, type.startsWith("-")));
        while (!words.isEmpty() && !words.peek().matches("[;)}|]")) {
            part(words.pop());
        }
        return words.poll();
    }

    private void part(String word) {
        String[] halves = word.split("[=:({]", 2);
        char kind = word.charAt(halves[0].length());
        String element = kind == '=' ? "field" : kind == '{' ? "statement" : "value";
        xml.append("<%s name=\"%s\">".formatted(element, halves[0]));
        switch (kind) {
            case '=' -> xml.append(halves[1].replace('~', ' '));
            case ':' ->
                xml.append("<shadow type=\"math_number\"><field name=\"NUM\">" + halves[1] + "</field></shadow>");
            default -> chain("");
        }
        xml.append("</" + element + ">");
    }
}
