package dev.woodgrain.ide.lesson;

import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.function.Predicate;

/**
 * One step of the lesson. It shows one way to its goals, and takes any other.
 *
 * @param top the event or “when” block that the way starts from
 * @param below the blocks that hang under it
 * @param goals what the game must do for the step to be done
 */
record Step(String name, Wish top, List<Wish> below, List<Predicate<Deed>> goals) {

    boolean isDoneBy(List<Deed> deeds) {
        return goals.stream().allMatch(goal -> deeds.stream().anyMatch(goal));
    }

    String title() {
        return Words.of("lesson." + name);
    }

    /** Why the step is taken. */
    String idea() {
        return Words.of("lesson." + name + ".idea");
    }

    String praise() {
        return Words.of("lesson." + name + ".done");
    }
}
