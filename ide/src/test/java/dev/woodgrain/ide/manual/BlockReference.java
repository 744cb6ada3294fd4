package dev.woodgrain.ide.manual;

import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.blocks.catalogue.Wording;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.edit.Signatures;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.codegen.play.Props;
import dev.woodgrain.codegen.play.Sketch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javax.imageio.ImageIO;

/** Writes the manual's page of all blocks, and their pictures, into the folder that it is given. */
public final class BlockReference {
    private static final String PICTURES = "pictures/blocks";
    private static final int MOST_CHOICES = 16;

    private final Path docs;
    private final Project project = Props.furnish(new Sketch()).project();
    private final BlockPictures pictures = new BlockPictures(project);
    private final StringBuilder page = new StringBuilder();

    private BlockReference(Path docs) {
        this.docs = docs;
    }

    public static void main(String[] arguments) {
        Platform.startup(() -> {});
        try {
            CompletableFuture.runAsync(() -> new BlockReference(Path.of(arguments[0])).write(), Platform::runLater)
                    .join();
        } finally {
            Platform.exit();
        }
    }

    private void write() {
        page.append("# Blocks\n\nEvery block, in the toolbox's order. Round blocks are numbers, and pointed"
                        + " ones are true or false.\n")
                .append("`tools/block-reference` writes this page from the blocks' own declarations.\n\n")
                .append(Category.ofBlocks().stream().map(BlockReference::link).collect(Collectors.joining(" ·\n")))
                .append('\n');
        try {
            Files.createDirectories(docs.resolve(PICTURES));
            try (Stream<Path> old = Files.list(docs.resolve(PICTURES))) {
                old.forEach(file -> file.toFile().delete());
            }
            for (Category category : Category.ofBlocks()) {
                page.append("\n## ").append(category.label()).append('\n');
                for (BlockType type : category.types()) {
                    describe(type);
                }
            }
            Files.writeString(docs.resolve("blocks.md"), page);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void describe(BlockType type) throws IOException {
        Block block = Signatures.fitted(type.offers(project), project).get(0);
        String file = PICTURES + "/" + type.id() + ".png";
        ImageIO.write(pictures.of(block), "png", docs.resolve(file).toFile());
        page.append("\n![%s](%s)\n\n%s".formatted(escaped(Wording.of(block, project)), file, escaped(type.help())));
        type.kernelNeeds(block)
                .forEach(need ->
                        page.append(" **Needs ").append(need.kernel().label()).append(".**"));
        page.append('\n');
        String choices = Joining.slots(block, Choice.class)
                .map(BlockReference::optionsOf)
                .distinct()
                .map(options -> "- " + options + "\n")
                .collect(Collectors.joining());
        page.append(choices.isEmpty() ? "" : "\n" + choices);
    }

    private static String optionsOf(Choice<?> choice) {
        return choice.options().stream()
                        .limit(MOST_CHOICES)
                        .map(option -> "*" + escaped(option.label()) + "*")
                        .collect(Collectors.joining(", "))
                + (choice.options().size() > MOST_CHOICES ? ", …" : "");
    }

    private static String link(Category category) {
        return "[%s](#%s)"
                .formatted(
                        category.label(),
                        category.label().toLowerCase(Locale.ROOT).replace(' ', '-'));
    }

    private static String escaped(String text) {
        return text.replaceAll("[\\[\\]*_<>#$\\\\]", "\\\\$0");
    }
}
