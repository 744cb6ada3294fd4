package dev.woodgrain.ide.editor;

import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Parameter;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.ide.action.Action;
import java.util.Optional;

/** Rename, find uses and go to definition, for what the block at the cursor names. */
final class NameCommands {
    private NameCommands() {}

    static void register(Workbench bench, FindBar findBar) {
        bench.handle(
                Action.RENAME,
                () -> named(bench).isPresent(),
                () -> named(bench).ifPresent(named -> bench.naming().rename(named, bench.anchor())));
        bench.handle(
                Action.FIND_USES,
                () -> named(bench).isPresent(),
                () -> named(bench).ifPresent(findBar::showUses));
        bench.handle(
                Action.GO_TO_DEFINITION,
                () -> called(bench).isPresent(),
                () -> called(bench).ifPresent(bench.canvas()::reveal));
    }

    private static Optional<Named> named(Workbench bench) {
        return bench.subject()
                .flatMap(block -> Names.in(block, bench.project()).stream().findFirst());
    }

    private static Optional<Id> called(Workbench bench) {
        return named(bench)
                .filter(named -> named instanceof Subroutine || named instanceof Parameter)
                .map(named -> named instanceof Parameter parameter ? parameter.subroutine() : named.id())
                .filter(id -> !bench.subjects().contains(id));
    }
}
