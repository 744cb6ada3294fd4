package dev.woodgrain.blocks.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.check.Checks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.Arms;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.Socket;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RandomEditsTest {
    private static final int EDITS = 250;

    private Random random;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void anyRunOfEditsIsUndoneAndRedoneAndEveryProjectOnTheWayCanBeSaved(int seed, @TempDir Path folder)
            throws IOException {
        random = new Random(seed);
        Project first = StarterProject.create();
        History history = History.startingAt(first);
        Path file = folder.resolve("game.woodgrain");
        for (int step = 1; step <= EDITS; step++) {
            history = random.nextInt(12) == 0 ? history.undo() : history.apply(new Edit("random", this::edit));
            if (step % 10 == 0) {
                ProjectFiles.write(history.project(), file);
                assertThat(ProjectFiles.read(file)).isEqualTo(history.project());
            }
        }
        history = history.apply(new Edit("last", this::add));
        Project last = history.project();

        while (history.undoName().isPresent()) {
            history = history.undo();
        }
        assertThat(history.project()).isEqualTo(first);
        while (history.redoName().isPresent()) {
            history = history.redo();
        }
        assertThat(history.project()).isEqualTo(last);
        assertThat(last.allBlocks()).hasSizeGreaterThan(20);
        assertThat(Checks.of(last)).noneMatch(problem -> problem.cause().contains("shape"));
    }

    private Project edit(Project project) {
        if (project.stacks().isEmpty()) {
            return add(project);
        }
        Block block = pick(project.allBlocks());
        Set<Id> ids = Set.of(block.id());
        return switch (random.nextInt(16)) {
            case 0 -> Lifted.of(project, ids).rest();
            case 1, 2 -> move(project, Lifted.withThoseBelow(project, block.id()));
            case 3 -> move(project, Lifted.of(project, ids));
            case 4 -> paste(project, block);
            case 5 ->
                BlockEdits.setNote(BlockEdits.setDisabled(project, ids, random.nextInt(4) == 0), block.id(), text());
            case 6 -> BlockEdits.setCollapsed(project, ids, random.nextBoolean());
            case 7 ->
                Joining.slots(block, Field.class)
                        .findFirst()
                        .map(field -> BlockEdits.setField(project, block.id(), field.key(), text()))
                        .orElse(project);
            case 8 -> Names.add(project, Variable.of(text(), pick(List.of(Variable.Kind.values()))));
            case 9 -> Names.rename(project, pick(Names.all(project)), text());
            case 10 ->
                Extraction.isPossible(project, ids)
                        ? Extraction.extract(project, ids, new Subroutine(Id.fresh(), text()), onCanvas())
                        : project;
            case 11 -> changeArms(project, block);
            default -> add(project);
        };
    }

    private Project changeArms(Project project, Block block) {
        List<Arms> kinds = Catalogue.typeOf(block).orElseThrow().arms();
        if (kinds.isEmpty()) {
            return add(project);
        }
        Arms arms = pick(kinds);
        return arms.count(block) > 0 && random.nextInt(3) == 0
                ? BlockEdits.removeArm(project, block.id(), arms, 1 + random.nextInt(arms.count(block)))
                : BlockEdits.addArm(project, block.id(), arms);
    }

    private Project add(Project project) {
        return put(project, List.of(pick(pick(Catalogue.types()).offers(project))));
    }

    private Project move(Project project, Lifted lifted) {
        Project moved = put(lifted.rest(), lifted.runs().get(0));
        assertThat(idsOf(moved)).containsExactlyInAnyOrderElementsOf(idsOf(project));
        return moved;
    }

    private Project paste(Project project, Block block) {
        String copied =
                Clipping.of(project, List.of(new Stack(0, 0, List.of(block)))).toText();
        Clipping.Pasted pasted = Clipping.fromText(copied).orElseThrow().into(project);
        return put(pasted.project(), pasted.stacks().get(0).blocks());
    }

    /** At some place where the blocks fit. */
    private Project put(Project project, List<Block> blocks) {
        List<Place> places = new ArrayList<>(List.of(onCanvas()));
        for (int tries = 0; tries < 3 && !project.stacks().isEmpty(); tries++) {
            Block there = pick(project.allBlocks());
            places.addAll(
                    List.of(new Place.Below(there.id()), new Place.Above(there.id()), new Place.Around(there.id())));
            Joining.slots(there, Body.class).forEach(body -> places.add(new Place.InMouth(there.id(), body.key())));
            Joining.slots(there, Socket.class)
                    .forEach(socket -> places.add(new Place.InSocket(there.id(), socket.key())));
        }
        places.removeIf(place -> Joining.misfit(project, place, blocks).isPresent());
        Joining.Joined joined = Joining.join(project, pick(places), blocks);
        return joined.pushedOut()
                .map(old ->
                        Joining.join(joined.project(), onCanvas(), List.of(old)).project())
                .orElse(joined.project());
    }

    private Place.OnCanvas onCanvas() {
        return new Place.OnCanvas(random.nextInt(-900, 900), random.nextInt(-900, 900));
    }

    private String text() {
        return pick(List.of("", "7", "$1F", "año 2", "\"\\\n\t", "😀", "null", " spaced "));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<Id> idsOf(Project project) {
        return project.allBlocks().stream().map(Block::id).toList();
    }
}
