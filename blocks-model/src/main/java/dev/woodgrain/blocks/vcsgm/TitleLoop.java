package dev.woodgrain.blocks.vcsgm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Moves what lay under title start, but ran in each of the title's frames, to title update. */
final class TitleLoop {
    /** Stands for drawing the page that a block picked last. No file has such a block. */
    static final String DRAW_AGAIN = "titlescreen_redraw";

    /** The mouth that is given the blocks that came after a while block, and so waited for the title's end. */
    static final String AFTER = "AFTER";

    private static final String START = "title_start";
    private static final String UPDATE = "title_update";

    private final Workspace workspace;
    private final boolean canEnd;
    private final List<Original> whileShowing = new ArrayList<>();

    private TitleLoop(Workspace workspace) {
        this.workspace = workspace;
        canEnd = workspace.tops().anyMatch(top -> top.holds(TitleRules.END));
    }

    static Workspace rearranged(Workspace workspace) {
        return new TitleLoop(workspace).rearranged();
    }

    private Workspace rearranged() {
        List<List<Original>> chains = new ArrayList<>();
        for (List<Original> chain : workspace.chains()) {
            chains.add(chain.stream()
                    .map(top -> top.isEvent(START) ? emptied(top) : top)
                    .toList());
        }
        if (isUnder(START, TitleRules.START) && isUnder(START, TitleRules.DRAW) && !isUnder(UPDATE, TitleRules.DRAW)) {
            chains.add(List.of(Original.event(UPDATE, List.of(Original.of(DRAW_AGAIN, Map.of())))));
        }
        return new Workspace(workspace.variables(), chains).after(UPDATE, whileShowing);
    }

    private boolean isUnder(String event, String type) {
        return workspace.tops().anyMatch(top -> top.isEvent(event) && top.holds(type));
    }

    private Original emptied(Original block) {
        Original left = block;
        if (!block.marks().disabled()) {
            for (Map.Entry<String, List<Original>> body : block.bodies().entrySet()) {
                left = left.holding(body.getKey(), emptied(body.getValue()));
            }
        }
        return left;
    }

    private List<Original> emptied(List<Original> body) {
        List<Original> left = new ArrayList<>();
        List<Original> rest = left;
        for (Original block : body) {
            if (block.marks().disabled() || !block.type().equals(TitleRules.WHILE_SHOWING)) {
                rest.add(emptied(block));
            } else if (canEnd) {
                rest = new ArrayList<>();
                whileShowing.add(block.holding(AFTER, rest));
            } else {
                whileShowing.add(block);
            }
        }
        return left;
    }
}
