package dev.woodgrain.ide.canvas;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.blocks.catalogue.CommentBlocks;
import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.search.Reading;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.document.Problem;
import dev.woodgrain.ide.layout.Piece;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.layout.Sheet;
import dev.woodgrain.ide.layout.Spot;
import dev.woodgrain.ide.overlay.HelpCard;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts blocks into words, for tips and for screen readers. */
final class Telling {
    private static final int LONGEST_TIP = 600;

    private Telling() {}

    static String tip(Sheet.Hit hit, Document document) {
        Block block = hit.block().block();
        Piece.Control control = hit.control().orElse(null);
        if (control instanceof Piece.Note) {
            return Ruler.shorten(block.marks().note(), LONGEST_TIP);
        } else if (control != null && !(control instanceof Piece.Entry)) {
            return button(control);
        }
        List<String> remarks = remarks(block, document);
        remarks.addAll(0, values(block, document));
        remarks.add(HelpCard.helpFor(block));
        return String.join("\n\n", remarks);
    }

    /** What the cursor is on. */
    static String spot(Spot spot, Optional<Piece.Control> control, Document document) {
        Project project = document.project();
        return BlockTree.block(project, spot.block())
                .map(block -> {
                    String heading = Reading.heading(block, project);
                    if (spot instanceof Spot.Gap gap) {
                        return Words.of(gap.place() instanceof Place.Below ? "tell.below" : "tell.inside", heading);
                    }
                    return control.map(piece -> Words.of("tell.control", control(piece, block, project), heading))
                            .orElseGet(() -> whole(block, heading, document));
                })
                .orElse("");
    }

    private static String whole(Block block, String heading, Document document) {
        String category = Catalogue.categoryOf(block).map(Category::label).orElse("");
        List<String> sentences = remarks(block, document);
        sentences.add(0, Words.of("tell.block", heading, category));
        if (block.marks().collapsed()) {
            sentences.add(Words.of("tell.collapsed"));
        }
        if (!block.marks().note().isEmpty()) {
            sentences.add(Words.of("tell.note", block.marks().note()));
        }
        return String.join(" ", sentences);
    }

    private static String control(Piece.Control control, Block block, Project project) {
        if (control instanceof Piece.Entry entry) {
            return entry.look() == Piece.Look.HOLE
                    ? Words.of("tell.hole")
                    : Words.of("tell.field", entry.key(), entry.field().shown(block, project));
        }
        return control instanceof Piece.Note
                ? Words.of("tell.note", block.marks().note())
                : button(control);
    }

    private static String button(Piece.Control control) {
        if (control instanceof Piece.AddArm add) {
            return Words.of("tell.add-arm", add.arms().name());
        } else if (control instanceof Piece.Play) {
            return Words.of("tell.play");
        }
        return control instanceof Piece.RemoveArm remove
                ? Words.of("tell.remove-arm", remove.arms().name())
                : Words.of("tell.expand");
    }

    /** What the block's variables hold in the running game. */
    private static List<String> values(Block block, Document document) {
        return Names.in(block, document.project()).stream()
                .flatMap(named -> document.inspection().readingOf(named.id()).stream())
                .map(now -> Ruler.shorten(
                        Words.of(
                                "watch.value",
                                now.variable().name(),
                                now.variable().describe(now.values())),
                        LONGEST_TIP))
                .toList();
    }

    /** The block's problems, and why it is dimmed. */
    private static List<String> remarks(Block block, Document document) {
        List<String> remarks = new ArrayList<>();
        document.problemsByBlock().getValue().getOrDefault(block.id(), List.of()).stream()
                .map(Problem::message)
                .forEach(remarks::add);
        BlockTree.find(document.project(), block.id()).ifPresent(site -> {
            Block outermost = site.holders().isEmpty() ? block : site.holders().get(0);
            if (Stream.concat(
                            site.holders().stream(),
                            Stream.of(block, site.stack().top()))
                    .anyMatch(other -> other.marks().disabled())) {
                remarks.add(Words.of("tell.disabled"));
            } else if (!CommentBlocks.COMMENT.isTypeOf(block)
                    && Catalogue.built(site.stack()).stream()
                            .noneMatch(built -> built.id().equals(outermost.id()))) {
                remarks.add(Words.of("tell.loose"));
            }
        });
        return remarks;
    }
}
