package dev.woodgrain.ide.lesson;

import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How far a project has come. It is read off the blocks alone, so it follows undo, and is saved with them. */
final class Progress {
    private final Project project;
    private final List<Deed> deeds;

    /** The blocks that some goal rests on, which no hint may ask to move or to change. */
    private final Set<Id> settled;

    Progress(Project project) {
        this.project = project;
        deeds = Deed.allIn(project);
        settled = CatchGame.STEPS.stream()
                .filter(this::isDone)
                .flatMap(step -> step.goals().stream())
                .flatMap(goal -> deeds.stream().filter(goal).limit(1))
                .flatMap(Deed::parts)
                .map(Block::id)
                .collect(Collectors.toSet());
    }

    boolean isDone(Step step) {
        return step.isDoneBy(deeds);
    }

    /** The first step that is not done; empty at the end. */
    Optional<Step> step() {
        return CatchGame.STEPS.stream().filter(step -> !isDone(step)).findFirst();
    }

    Optional<Hint> hint() {
        return step().flatMap(this::hintFor);
    }

    private Optional<Hint> hintFor(Step step) {
        Wish wish = step.top();
        Stream<Block> running = deeds.stream()
                .filter(deed -> deed.holders().isEmpty() && (wish.held().isEmpty() || !deed.runsAtTheStart()))
                .map(Deed::block);
        Optional<Block> top = wish.nearestOf(running.filter(block -> wish.isMetBy(block) || !isInUse(block)));
        if (top.isEmpty()) {
            return Optional.of(fetch(wish, Optional.empty()));
        }
        List<Block> stack =
                BlockTree.find(project, top.get().id()).orElseThrow().rest();
        return mend(wish, top.get())
                .or(() -> first(step.below().stream().map(below -> find(below, stack, endOf(stack)))));
    }

    /** An event that already has blocks under it is not to be turned into another. */
    private boolean isInUse(Block top) {
        return BlockTree.find(project, top.id()).orElseThrow().rest().stream()
                .anyMatch(block -> settled.contains(block.id()));
    }

    /** Looks for the wish among the blocks that are where it belongs, then among all, and then in the toolbox. */
    private Optional<Hint> find(Wish wish, List<Block> there, Place.Joint place) {
        Optional<Block> placed = wish.nearestOf(there.stream().filter(this::isFree));
        if (placed.isPresent()) {
            return mend(wish, placed.get());
        }
        Stream<Block> strays = project.allBlocks().stream().filter(block -> isFree(block) && canMove(block, place));
        return Optional.of(wish.nearestOf(strays)
                .<Hint>map(stray -> new Hint.Move(Words.of("lesson.stray"), stray, place))
                .orElseGet(() -> fetch(wish, Optional.of(place))));
    }

    private Optional<Hint> mend(Wish wish, Block block) {
        return wish.unmetBy(block).stream()
                .findFirst()
                .map(demand -> change(wish, block, demand.field()))
                .or(() -> first(wish.held().stream().map(held -> findInside(block, held))));
    }

    private Optional<Hint> findInside(Block holder, Wish.Held held) {
        String key = held.slot().key();
        if (held.slot() instanceof Body) {
            List<Block> body = holder.body(key);
            return find(held.wish(), body, body.isEmpty() ? new Place.InMouth(holder.id(), key) : endOf(body));
        }
        return find(held.wish(), holder.input(key).stream().toList(), new Place.InSocket(holder.id(), key));
    }

    private boolean isFree(Block block) {
        return !settled.contains(block.id()) && !block.marks().disabled();
    }

    /** A drag takes along the blocks below, which must be of no use where they are. */
    private boolean canMove(Block block, Place.Joint to) {
        return BlockTree.find(project, block.id()).orElseThrow().rest().stream()
                .allMatch(carried -> isFree(carried) && !carried.id().equals(to.block()));
    }

    private Hint fetch(Wish wish, Optional<Place.Joint> to) {
        return new Hint.Fetch(Words.of("lesson.drag." + wish.name()), wish.offer(project), to);
    }

    /** Only the fields that the toolbox has wrong have a sentence of their own. The others were changed by mistake. */
    private Hint change(Wish wish, Block block, Field field) {
        String key = "lesson.change." + wish.name() + "." + field.key();
        String sentence = Words.has(key)
                ? Words.of(key)
                : Words.of(
                        field instanceof NumberSocket ? "lesson.type" : "lesson.choose",
                        field.shown(wish.offer(project), project));
        return new Hint.Change(sentence, block.id(), field.key());
    }

    private static Place.Joint endOf(List<Block> blocks) {
        return new Place.Below(blocks.get(blocks.size() - 1).id());
    }

    private static Optional<Hint> first(Stream<Optional<Hint>> hints) {
        return hints.flatMap(Optional::stream).findFirst();
    }
}
