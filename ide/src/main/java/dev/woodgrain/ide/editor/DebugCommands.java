package dev.woodgrain.ide.editor;

import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.debug.Source;
import dev.woodgrain.ide.debug.Watched;
import dev.woodgrain.ide.document.Inspection;
import dev.woodgrain.ide.words.Words;
import java.util.Optional;
import java.util.function.Consumer;

/** What can be asked of the running game about the selected block. */
final class DebugCommands {
    private final Workbench bench;
    private final Inspection inspection;

    DebugCommands(Workbench bench) {
        this.bench = bench;
        inspection = bench.canvas().document().inspection();
        bench.handleWithSubject(Action.BREAKPOINT, block -> inspection.toggleBreakpoint(statementOf(block)));
        handleWithVariable(Action.STOP_ON_CHANGE, variable -> {
            inspection.toggleGuard(variable);
            inspection.show(Inspection.Page.WATCH);
        });
        handleWithVariable(Action.WHO_SET, variable -> inspection.ask(new Inspection.Request.FindWhoSet(variable)));
    }

    boolean hasBreakpoint() {
        return bench.subject()
                .map(this::statementOf)
                .filter(inspection.breakpoints().get()::contains)
                .isPresent();
    }

    boolean isGuarded() {
        return variable()
                .map(DebugCommands::keyOf)
                .filter(inspection.guards().getValue()::contains)
                .isPresent();
    }

    private void handleWithVariable(Action action, Consumer<Watched.Key> handler) {
        bench.handle(
                action,
                () -> variable().isPresent(),
                () -> variable().ifPresent(variable -> {
                    if (inspection.readingOf(variable.id()).isPresent()) {
                        handler.accept(keyOf(variable));
                    } else {
                        bench.overlay().say(Words.of("watch.unused", variable.name()));
                    }
                }));
    }

    private Optional<Named> variable() {
        return bench.subject().stream()
                .flatMap(block -> Names.in(block, bench.project()).stream())
                .filter(Variable.class::isInstance)
                .findFirst();
    }

    private static Watched.Key keyOf(Named variable) {
        return new Watched.Key(new Source.OfVariable(variable.id()), variable.name());
    }

    /** The game stops only between statements, so a value stands for the one that it is plugged into. */
    private Source statementOf(Block block) {
        return BlockTree.find(bench.project(), block.id())
                .flatMap(BlockTree.Site::holder)
                .filter(holder -> holder.inputs().containsValue(block))
                .map(this::statementOf)
                .orElse(new Source.OfBlock(block.id()));
    }
}
