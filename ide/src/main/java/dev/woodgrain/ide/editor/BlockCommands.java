package dev.woodgrain.ide.editor;

import dev.woodgrain.blocks.edit.BlockEdits;
import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.edit.Extraction;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.edit.Lifted;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.layout.Landing;
import dev.woodgrain.ide.layout.Spot;
import dev.woodgrain.ide.overlay.HelpCard;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What can be done to the selected blocks where they are. */
final class BlockCommands {
    private final Workbench bench;

    BlockCommands(Workbench bench) {
        this.bench = bench;
        bench.handleWithSubjects(
                Action.DELETE,
                () -> bench.apply(
                        "edit.delete",
                        project -> Lifted.of(project, bench.subjects()).rest()));
        bench.handleWithSubjects(Action.COLLAPSE, this::collapse);
        bench.handleWithSubjects(Action.DISABLE, this::disable);
        bench.handleWithSubject(Action.DETACH, this::detach);
        bench.handleWithSubject(Action.NOTE, block -> bench.controls().openNote(block.id()));
        bench.handleWithSubjects(Action.MAKE_SUBROUTINE, this::makeSubroutine);
        bench.handle(Action.BLOCK_HELP, this::help);
    }

    boolean isCollapsed() {
        return bench.subject().filter(block -> block.marks().collapsed()).isPresent();
    }

    boolean isDisabled() {
        return bench.subject().filter(block -> block.marks().disabled()).isPresent();
    }

    private void collapse() {
        boolean collapsing = !isCollapsed();
        Set<Id> ids = bench.subjects();
        bench.canvas().selection().select(ids);
        bench.canvas().holdOpen(Set.of());
        bench.apply(
                collapsing ? "edit.collapse" : "edit.expand",
                project -> BlockEdits.setCollapsed(project, ids, collapsing));
    }

    private void disable() {
        boolean disabling = !isDisabled();
        bench.apply(
                disabling ? "edit.disable" : "edit.enable",
                project -> BlockEdits.setDisabled(project, bench.subjects(), disabling));
    }

    /** Takes a block, with those below it, out of its stack and sets it down beside that. */
    private void detach(Block block) {
        BlockTree.Site site = BlockTree.find(bench.project(), block.id()).orElseThrow();
        if (!site.isTop()) {
            Place place = Landing.beside(
                    bench.project(), block.id(), site.rest(), bench.canvas().measurer());
            bench.apply(
                    "edit.move",
                    project -> Joining.join(
                                    Lifted.withThoseBelow(project, block.id()).rest(), place, site.rest())
                            .project());
            bench.canvas().goTo(new Spot.Whole(block.id()));
        }
    }

    private void makeSubroutine() {
        Set<Id> ids = bench.subjects();
        if (!Extraction.isPossible(bench.project(), ids)) {
            bench.overlay().say(Words.of("canvas.cannot-extract"));
            return;
        }
        bench.naming().nameSubroutine(Words.of("canvas.extract"), bench.anchor(), subroutine -> {
            List<Block> run = Lifted.of(bench.project(), ids).runs().get(0);
            List<Block> whole = Stream.concat(Stream.of(Names.definition(subroutine)), run.stream())
                    .toList();
            Place.OnCanvas place = Landing.beside(
                    bench.project(), run.get(0).id(), whole, bench.canvas().measurer());
            bench.apply("edit.extract", project -> Extraction.extract(project, ids, subroutine, place));
            bench.canvas().goTo(new Spot.Whole(subroutine.id()));
        });
    }

    private void help() {
        bench.subject()
                .ifPresentOrElse(
                        block -> HelpCard.show(bench.overlay(), block, bench.project(), bench.anchor()),
                        () -> bench.overlay().say(Words.of("canvas.help.select")));
    }
}
