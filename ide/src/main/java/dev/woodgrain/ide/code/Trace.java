package dev.woodgrain.ide.code;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.type.Shape;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.basic.LineMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Follows a build from a block to its lines of Basic and of assembly, and back. */
record Trace(Project project, Build build) {
    /** An event has the lines of its whole stack, and a value those of the statement that it is plugged into. */
    List<Integer> basicLinesOf(Id id) {
        Set<Id> ids = new HashSet<>();
        for (Stack stack : project.stacks()) {
            if (stack.top().id().equals(id) && Catalogue.hasShape(stack.top(), Shape.HAT)) {
                stack.blocks().forEach(block -> block.forEach(inner -> ids.add(inner.id())));
            }
        }
        project.allBlocks().stream()
                .filter(block -> isOrHasPlugged(block, id))
                .forEach(block -> block.forEach(inner -> ids.add(inner.id())));
        return build.sourceMap().blocks().entrySet().stream()
                .filter(line -> line.getValue().stream().anyMatch(ids::contains))
                .map(Map.Entry::getKey)
                .toList();
    }

    List<Integer> assemblyLinesOf(List<Integer> basicLines) {
        return build.compiled().stream()
                .flatMap(program -> basicLines.stream().flatMap(line -> program.lines().of(line).stream()))
                .flatMap(run -> IntStream.rangeClosed(run.firstAssemblyLine(), run.lastAssemblyLine())
                        .boxed())
                .toList();
    }

    Optional<Id> blockAt(int basicLine) {
        return build.sourceMap().blockAt(basicLine);
    }

    Optional<Integer> basicLineAt(int assemblyLine) {
        return runs().stream()
                .filter(run -> run.firstAssemblyLine() <= assemblyLine && assemblyLine <= run.lastAssemblyLine())
                .map(LineMap.Run::basicLine)
                .findFirst();
    }

    private List<LineMap.Run> runs() {
        return build.compiled().map(program -> program.lines().runs()).orElse(List.of());
    }

    private static boolean isOrHasPlugged(Block block, Id id) {
        return block.id().equals(id) || block.inputs().values().stream().anyMatch(input -> isOrHasPlugged(input, id));
    }
}
