package dev.woodgrain.ide.debug;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.ide.words.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Notices overruns, hangs and stack collisions, and finds what is to blame. */
final class Troubles {
    /** Nearly every game begins with a few uneven frames, while it clears memory. */
    private static final int FRAMES_TO_SETTLE = 4;

    /** About a second and a half, which no loop that ends is likely to take. */
    private static final int SCANLINES_OF_A_HANG = 24_000;

    private static final int MOST_CULPRITS = 3;

    /** A block is to blame alone if this much of the extra time went inside it. */
    private static final double NEARLY_ALL = 0.95;

    /** One that took less than this part of what the slowest took is not named. */
    private static final double WORTH_NAMING = 0.2;

    private final GameMap map;
    private final Console console;
    private Map<Source, Integer> usual = Map.of();
    private long framesInSync;
    private long startOfFrame;
    private boolean stuck;

    Troubles(GameMap map, Console console) {
        this.map = map;
        this.console = console;
    }

    /** Each hang is told once. The frame is the number of the one that has just been run. */
    Optional<Trouble> after(long frame, FrameCost cost, Source last) {
        if (cost.drawnBy().isEmpty()) {
            boolean isNews = !stuck && (console.fault().isPresent() || cost.scanlines() >= SCANLINES_OF_A_HANG);
            stuck |= isNews;
            return isNews ? Optional.of(stopped(cost, last)) : Optional.empty();
        }
        long start = Math.min(startOfFrame, frame);
        startOfFrame = frame + 1;
        stuck = false;
        if (++framesInSync <= FRAMES_TO_SETTLE
                || cost.scanlines() <= console.tv().scanlines()) {
            usual = cost.scanlines() == console.tv().scanlines() ? cost.cycles() : usual;
            return Optional.empty();
        }
        String detail =
                Words.of("trouble.scanlines", cost.scanlines(), console.tv().scanlines());
        return Optional.of(new Trouble(Trouble.Kind.OVERRUN, slowest(cost), start, detail));
    }

    /** After going back, the frames that follow are new. */
    void resumeAt(long frame) {
        startOfFrame = frame;
        stuck = false;
    }

    Trouble collision(long frame, int place, List<Source> calls) {
        String name = Stream.concat(Variables.of(map).stream(), Variables.ofSprites(map).stream())
                .filter(variable -> variable.places().contains(place))
                .findFirst()
                .map(variable -> Words.of("trouble.variable", variable.name()))
                .orElse(Words.of("trouble.memory"));
        List<Source> culprits =
                calls.stream().dropWhile(Source.OfFeature.class::isInstance).toList();
        return new Trouble(Trouble.Kind.STACK_COLLISION, culprits.isEmpty() ? calls : culprits, frame, name);
    }

    private Trouble stopped(FrameCost cost, Source last) {
        return console.fault()
                .map(fault -> new Trouble(Trouble.Kind.CRASH, List.of(last), startOfFrame, fault))
                .orElseGet(() ->
                        new Trouble(Trouble.Kind.HANG, List.of(loopAmong(cost.outermost(), last)), startOfFrame, ""));
    }

    /** The innermost block that holds them all; failing that the last in the text, which is the jump back. */
    private Source loopAmong(List<Source> running, Source last) {
        Map<Source, Integer> each = running.stream().collect(Collectors.toMap(source -> source, source -> 1));
        Optional<Source> holder = innermostWith(each, running.size())
                .filter(block -> running.size() == 1 || !map.stackOf(block).equals(block));
        return holder.orElse(running.isEmpty() ? last : running.get(running.size() - 1));
    }

    /** Those that took the most time beyond what they take in a good frame. */
    private List<Source> slowest(FrameCost cost) {
        Map<Source, Integer> extra = new LinkedHashMap<>();
        cost.cycles().forEach((source, cycles) -> extra.put(source, cycles - usual.getOrDefault(source, 0)));
        cost.drawnBy().ifPresent(extra::remove);
        extra.values().removeIf(cycles -> cycles <= 0);
        int total = extra.values().stream().mapToInt(Integer::intValue).sum();
        int most = extra.values().stream().reduce(0, Math::max);
        Stream<Source> whole =
                innermostWith(extra, total * NEARLY_ALL)
                        .filter(block -> !map.stackOf(block).equals(block))
                        .stream();
        Stream<Source> parts = extra.entrySet().stream()
                .filter(part -> part.getValue() >= most * WORTH_NAMING)
                .sorted(Map.Entry.<Source, Integer>comparingByValue().reversed())
                .map(Map.Entry::getKey);
        List<Source> culprits =
                Stream.concat(whole, parts).distinct().limit(MOST_CULPRITS).toList();
        return culprits.isEmpty() ? cost.drawnBy().stream().toList() : culprits;
    }

    /** The innermost block that, with those inside it, has at least this much. */
    private Optional<Source> innermostWith(Map<Source, Integer> amounts, double enough) {
        Map<Id, Integer> within = new HashMap<>();
        amounts.forEach((source, amount) -> {
            if (source instanceof Source.OfBlock of) {
                map.outline().outwardsFrom(of.block()).forEach(block -> within.merge(block, amount, Integer::sum));
            }
        });
        return within.entrySet().stream()
                .filter(block -> block.getValue() >= enough)
                .map(Map.Entry::getKey)
                .max(Comparator.comparingInt(
                        block -> map.outline().outwardsFrom(block).size()))
                .map(Source.OfBlock::new);
    }
}
