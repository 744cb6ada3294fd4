package dev.woodgrain.ide.debug;

import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.codegen.basic.LineMap;
import dev.woodgrain.codegen.basic.Sizes;
import dev.woodgrain.codegen.generator.Anatomy;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** What makes up a total of bytes or cycles, the largest part first. The parts add up to it exactly. */
public record Breakdown(List<Part> parts) {
    /**
     * One stack, asset, variable or feature.
     *
     * @param details the blocks or lines of a stack
     */
    public record Part(Source source, int amount, List<Part> details) {}

    public int total() {
        return parts.stream().mapToInt(Part::amount).sum();
    }

    /** The cycles of a frame. */
    public static Breakdown ofTime(FrameCost cost, GameMap map) {
        return byStack(cost.cycles(), map);
    }

    /** The bytes used in a bank, counted from 1. On DPC+ the graphics are in bank 7. */
    public static Breakdown ofRom(int bank, GameMap map) {
        Sizes sizes = map.program().sizes();
        Map<Source, Integer> bytes = new LinkedHashMap<>();
        int left = sizes.banks().get(bank - 1).bytesUsed();
        for (LineMap.Run run : map.program().lines().runs()) {
            if (run.bank() == bank) {
                bytes.merge(ownerOfBytes(run.basicLine(), map), run.size(), Integer::sum);
                left -= run.size();
            }
        }
        for (Map.Entry<Integer, Integer> graphic :
                bank == sizes.banks().size() ? sizes.graphics().entrySet() : Set.<Map.Entry<Integer, Integer>>of()) {
            int size = Math.min(left, graphic.getValue());
            bytes.merge(ownerOfGraphic(graphic.getKey(), map), size, Integer::sum);
            left -= size;
        }
        bytes.put(new Source.OfFeature(Words.of("debug.kernel")), left);
        return byStack(bytes, map);
    }

    /** The bytes that hold variables, Woodgrain's own included. One that several share goes to the first of them. */
    public static Breakdown ofRam(GameMap map) {
        Map<Source, Integer> bytes = new LinkedHashMap<>();
        if (map.game() instanceof Game.Basic) {
            Variables.of(map).forEach(variable -> bytes.merge(new Source.OfFeature(variable.name()), 1, Integer::sum));
        }
        Set<String> counted = new HashSet<>();
        for (Anatomy.Kept kept : map.anatomy().kept()) {
            if (counted.add(kept.location())) {
                bytes.merge(ownerOf(kept), kept.length(), Integer::sum);
            }
        }
        return byStack(bytes, map);
    }

    private static Source ownerOf(Anatomy.Kept kept) {
        if (kept.bit().isPresent()) {
            return new Source.OfFeature(Words.of("debug.flags"));
        }
        return kept.variable()
                .<Source>map(Source.OfVariable::new)
                .orElse(new Source.OfFeature(kept.name().isBlank() ? Words.of("debug.scratch") : kept.name()));
    }

    /** A table has the name of the asset that it was made from, if one alone was. */
    private static Source ownerOfBytes(int line, GameMap map) {
        String table = map.anatomy().tables().get(line);
        if (table == null) {
            return map.sources().get(map.sourceOf(line));
        }
        return assetNamed(name -> table.equals(name) || table.startsWith(name + " "), map)
                .orElse(new Source.OfFeature(Words.of("debug.table", table)));
    }

    private static Source ownerOfGraphic(int line, GameMap map) {
        Source source = map.sources().get(map.sourceOf(line));
        Optional<Source> shownByBlock = map.build().sourceMap().blockAt(line).flatMap(map.outline()::block).stream()
                .flatMap(block -> Names.in(block, map.project()).stream())
                .filter(Asset.class::isInstance)
                .<Source>map(asset -> new Source.OfAsset(asset.id()))
                .findFirst();
        return shownByBlock
                .or(() -> assetNamed(map.nameOf(source)::equals, map))
                .orElse(source);
    }

    private static Optional<Source> assetNamed(Predicate<String> test, GameMap map) {
        return map.project().assets().stream()
                .filter(asset -> test.test(asset.name()))
                .max(Comparator.comparingInt(asset -> asset.name().length()))
                .map(asset -> new Source.OfAsset(asset.id()));
    }

    private static Breakdown byStack(Map<Source, Integer> amounts, GameMap map) {
        Map<Source, List<Part>> stacks = new LinkedHashMap<>();
        amounts.forEach((source, amount) -> {
            if (amount > 0) {
                stacks.computeIfAbsent(map.stackOf(source), first -> new ArrayList<>())
                        .add(new Part(source, amount, List.of()));
            }
        });
        return new Breakdown(largestFirst(stacks.entrySet().stream()
                .map(stack -> whole(stack.getKey(), stack.getValue()))
                .toList()));
    }

    private static Part whole(Source source, List<Part> details) {
        boolean isStack = source instanceof Source.OfBlock || source instanceof Source.OfLine;
        return new Part(source, new Breakdown(details).total(), isStack ? largestFirst(details) : List.of());
    }

    private static List<Part> largestFirst(List<Part> parts) {
        return parts.stream()
                .sorted(Comparator.comparingInt(Part::amount).reversed())
                .toList();
    }
}
