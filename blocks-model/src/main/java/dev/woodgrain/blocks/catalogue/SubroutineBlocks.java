package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Reference;
import dev.woodgrain.blocks.type.TextField;
import java.util.List;

/** Stacks with a name, to be used from many places. */
public final class SubroutineBlocks {
    public static final TextField NAME = TextField.named(Subroutine.NAME_FIELD, "do something");
    public static final Reference SUBROUTINE = Reference.to(Reference.Target.SUBROUTINE);

    public static final BlockType DEFINE = BlockType.hat(Subroutine.DEFINING_TYPE)
            .label("define {name}", NAME)
            .help("Gives the blocks below it a name. They run whenever a call block asks for them.")
            .alsoFoundBy("subroutine", "function", "procedure", "my blocks", "custom")
            .build();

    public static final BlockType CALL = BlockType.statement("subroutines.call")
            .label("call {subroutine}", SUBROUTINE)
            .help("Runs the subroutine, then goes on with the next block.")
            .alsoFoundBy("subroutine", "gosub", "run", "broadcast")
            .build();

    public static final BlockType RETURN = BlockType.cap("subroutines.return")
            .label("return")
            .help("Ends this subroutine early, and goes back to the block that called it. Under an event, it ends"
                    + " this stack.")
            .alsoFoundBy("subroutine", "exit", "stop this script")
            .build();

    static final List<BlockType> ALL = List.of(DEFINE, CALL, RETURN);

    private SubroutineBlocks() {}
}
