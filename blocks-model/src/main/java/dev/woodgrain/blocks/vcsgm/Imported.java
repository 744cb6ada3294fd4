package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.CommentBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A project that was imported. What did not carry over into a block is said in that block's note.
 *
 * @param remarks what did not carry over of the options and the assets, in whole sentences
 */
public record Imported(Project project, List<String> remarks) {
    private static final String LEFT_OUT = "Not imported: ";
    private static final String DIFFERS = "Imported with a difference: ";

    /** One thing that the user should know of, and the block that it is about. */
    public record Finding(Optional<Block> block, String text) {}

    public Imported {
        remarks = List.copyOf(remarks);
    }

    /** The remarks, and then the notes. */
    public List<Finding> findings() {
        Stream<Finding> ofBlocks = project.allBlocks().stream()
                .flatMap(block -> block.marks()
                        .note()
                        .lines()
                        .filter(line -> line.startsWith(LEFT_OUT) || line.startsWith(DIFFERS))
                        .map(line -> new Finding(Optional.of(block), line)));
        return Stream.concat(remarks.stream().map(remark -> new Finding(Optional.empty(), remark)), ofBlocks)
                .toList();
    }

    public Imported with(Project changed) {
        return new Imported(changed, remarks);
    }

    /** With the remarks in a comment above all other stacks, so that they stay with the game. */
    public Project annotated() {
        List<Block> comments = IntStream.range(0, remarks.size())
                .mapToObj(index -> new Block(
                        new Id("remark-" + index),
                        CommentBlocks.COMMENT.id(),
                        Map.of(CommentBlocks.TEXT.key(), DIFFERS + remarks.get(index)),
                        Map.of(),
                        Map.of(),
                        Block.Marks.NONE))
                .toList();
        Stream<Stack> above = comments.isEmpty() ? Stream.empty() : Stream.of(new Stack(0, -1, comments));
        return project.withStacks(
                Stream.concat(above, project.stacks().stream()).toList());
    }

    public Imported withRemark(String remark) {
        return new Imported(
                project, Stream.concat(remarks.stream(), Stream.of(remark)).toList());
    }

    /** The block, disabled, and with the reason in its note. */
    public static Block leftOut(Block block, String reason) {
        return marked(block, new Block.Marks(LEFT_OUT + reason.replaceAll("\\R", " "), true, false));
    }

    static Block differing(Block block, String how) {
        return marked(block, new Block.Marks(DIFFERS + how, false, false));
    }

    /** The block with these marks as well as its own. */
    static Block marked(Block block, Block.Marks more) {
        Block.Marks own = block.marks();
        return block.withMarks(new Block.Marks(
                (own.note() + "\n" + more.note()).strip(),
                own.disabled() || more.disabled(),
                own.collapsed() || more.collapsed()));
    }
}
