package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.TextField;
import java.util.List;

/** Words for people. They go into the exported Basic as comments, and cost no ROM. */
public final class CommentBlocks {
    public static final TextField TEXT = TextField.named("text", "Say what happens here");
    public static final Body DO = Body.named("do");

    public static final BlockType COMMENT = BlockType.statement("comments.comment")
            .label("{text}", TEXT)
            .help("A remark for whoever reads the blocks. It changes nothing in the game.")
            .alsoFoundBy("comment", "note", "remark", "rem", "explain")
            .build();

    public static final BlockType GROUP = BlockType.statement("comments.group")
            .label("{text} {do}", TEXT, DO)
            .help("Keeps blocks together under a heading. They run as they would without it.")
            .alsoFoundBy("comment", "group", "section", "region")
            .build();

    static final List<BlockType> ALL = List.of(COMMENT, GROUP);

    private CommentBlocks() {}
}
