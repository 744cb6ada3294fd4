package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.Reference;
import dev.woodgrain.blocks.type.TextField;
import dev.woodgrain.blocks.type.TruthSocket;
import java.util.List;

/** Doing things again, and waiting. */
public final class LoopBlocks {
    /** Whether the condition keeps a loop going or ends it. */
    public enum Mode implements Option {
        WHILE,
        UNTIL
    }

    public static final NumberSocket TIMES =
            NumberSocket.named("times").between(0, 65_535).startingAt(10);
    public static final NumberSocket FRAMES =
            NumberSocket.named("frames").between(0, 65_535).startingAt(60);
    public static final Choice<Mode> MODE = Choice.of("mode", Mode.values());
    public static final TruthSocket CONDITION = TruthSocket.named("condition");
    public static final Reference COUNTER = Reference.to(Reference.Target.NUMBER);
    public static final NumberSocket FROM = NumberSocket.named("from").between(0, 65_535);
    public static final NumberSocket TO =
            NumberSocket.named("to").between(0, 65_535).startingAt(3);
    public static final Reference LIST = Reference.to(Reference.Target.LIST);
    public static final TextField LABEL_NAME = TextField.named("name", "here");
    public static final Body DO = Body.named("do");

    public static final BlockType REPEAT = BlockType.statement("loops.repeat")
            .label("repeat {times} times {do}", TIMES, DO)
            .help("Runs its blocks so many times, all before the next picture unless one of them waits.")
            .alsoFoundBy("loop", "again")
            .build();

    public static final BlockType WHILE = BlockType.statement("loops.while")
            .label("repeat {mode} {condition} {do}", MODE, CONDITION, DO)
            .presets(MODE, List.of(Mode.values()))
            .help("Looks at the condition, runs its blocks, and looks again. No picture is drawn meanwhile, so"
                    + " put a wait inside if it can take long.")
            .alsoFoundBy("loop", "forever")
            .build();

    public static final BlockType COUNT = BlockType.statement("loops.count")
            .label("count with {variable} from {from} to {to} {do}", COUNTER, FROM, TO, DO)
            .help("Runs its blocks once for each number from the first up to the last, which it keeps in the"
                    + " variable. If the first is the larger, they do not run.")
            .alsoFoundBy("for", "each", "loop", "index")
            .build();

    public static final BlockType FOR_EACH = BlockType.statement("loops.forEach")
            .label("for each {variable} in {list} {do}", COUNTER, LIST, DO)
            .help("Runs its blocks once for each item of the list, from item 0 on, with a copy of the item in"
                    + " the variable.")
            .alsoFoundBy("loop", "array", "every item", "iterate")
            .build();

    public static final BlockType LEAVE = BlockType.cap("loops.leave")
            .label("leave this loop")
            .help("Ends the nearest loop around it, and goes on with the blocks below that loop.")
            .alsoFoundBy("break", "exit", "stop")
            .build();

    public static final BlockType WAIT = BlockType.statement("loops.wait")
            .label("wait {frames} frames", FRAMES)
            .help("Holds all blocks, while animation, movement and sound go on. 60 frames are about one second.")
            .alsoFoundBy("pause", "delay", "sleep", "seconds")
            .build();

    public static final BlockType WAIT_UNTIL = BlockType.statement("loops.waitUntil")
            .label("wait until {condition}", CONDITION)
            .help("Holds all blocks until the condition is true, while animation, movement and sound go on.")
            .alsoFoundBy("pause", "press to start")
            .build();

    public static final BlockType LABEL = BlockType.statement("loops.label")
            .label("label {name} {do}", LABEL_NAME, DO)
            .help("A place that a go to block can jump to. The blocks inside it run, and then those below it.")
            .alsoFoundBy("goto", "jump", "mark")
            .build();

    public static final BlockType GO_TO = BlockType.cap("loops.goTo")
            .label("go to label {name}", LABEL_NAME)
            .help("Jumps to the label of that name in the same event, subroutine or function. If it enters a"
                    + " loop that counts, that round of the loop is its last.")
            .alsoFoundBy("goto", "jump", "skip")
            .build();

    /** The loops that keep a count of their own. */
    public static final List<BlockType> COUNTING = List.of(REPEAT, COUNT, FOR_EACH);

    static final List<BlockType> ALL = List.of(REPEAT, WHILE, COUNT, FOR_EACH, LEAVE, WAIT, WAIT_UNTIL, LABEL, GO_TO);

    private LoopBlocks() {}

    /** Whether a leave block inside it ends it. */
    public static boolean isLoop(Block block) {
        return WHILE.isTypeOf(block) || COUNTING.stream().anyMatch(type -> type.isTypeOf(block));
    }
}
