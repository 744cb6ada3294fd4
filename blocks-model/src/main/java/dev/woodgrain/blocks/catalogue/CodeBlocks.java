package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.TextField;
import java.util.List;

/** For what no other block does. */
public final class CodeBlocks {
    public static final TextField BASIC_TEXT = TextField.named("text", "; Shift+Enter starts a new line");
    public static final TextField ASSEMBLY_TEXT = TextField.named("text", "nop ; Shift+Enter starts a new line");

    public static final BlockType BASIC = BlockType.statement("code.basic")
            .label("run this Basic\n{text}", BASIC_TEXT)
            .help("Lines of batari Basic, which run where the block stands. Write your variables in quotes,"
                    + " as in \"lives\" = 3. Labels belong to this block, and letters such as a and b"
                    + " that you use are kept free for you.")
            .alsoFoundBy("raw", "bB", "batari", "code", "text")
            .build();

    public static final BlockType ASSEMBLY = BlockType.statement("code.assembly")
            .label("run this assembly\n{text}", ASSEMBLY_TEXT)
            .help("Lines of 6502 assembly, as DASM reads it, which run where the block stands. Write your"
                    + " variables in quotes, as in inc \"lives\". A big number’s upper byte is"
                    + " \"total.high\", and a flag’s bit is #\"alive.mask\". Labels belong to this block.")
            .alsoFoundBy("raw", "asm", "6502", "machine code", "inline")
            .build();

    static final List<BlockType> ALL = List.of(BASIC, ASSEMBLY);

    private CodeBlocks() {}
}
