package dev.woodgrain.codegen.generator;

import dev.woodgrain.blocks.catalogue.EventBlocks.State;
import dev.woodgrain.blocks.project.Id;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;

/**
 * The parts of generated Basic that no block stands behind: its headings, its states, and all that it keeps in RAM.
 *
 * @param routines the heading of the routine that begins on a line
 * @param sections the heading of the part of a routine that begins on a line, which names a runtime feature
 * @param tables the name, in plain words, of the table on a line
 */
public record Anatomy(
        NavigableMap<Integer, String> routines,
        NavigableMap<Integer, String> sections,
        Map<Integer, String> tables,
        Map<State, Labels> states,
        List<Kept> kept) {
    public static final Anatomy NONE = new Anatomy(new TreeMap<>(), new TreeMap<>(), Map.of(), Map.of(), List.of());

    /** The Basic labels of a state's start and of the top of its frame loop. They are one if it starts by looping. */
    public record Labels(String start, String top) {}

    /**
     * A byte, a flag, or a list of either.
     *
     * @param name in plain words, and not unique
     * @param variable the user's variable that it is, or is a byte of
     * @param firstBlock the first block that uses it
     * @param location the Basic name of its first byte, or in DPC+ display RAM the address as a number
     * @param idleIn the states in which it holds nothing at the top of the frame loop, when its byte may be another's
     */
    public record Kept(
            String name,
            Optional<Id> variable,
            Optional<Id> firstBlock,
            String location,
            OptionalInt bit,
            int length,
            Set<State> idleIn) {}
}
