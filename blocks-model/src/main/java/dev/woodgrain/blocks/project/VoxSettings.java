package dev.woodgrain.blocks.project;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * How a game uses the AtariVox. A project keeps one among its assets once it differs from the usual.
 *
 * @param corrections the phonemes to say for a word, instead of the dictionary's
 * @param address where slot 0 lies in the AtariVox's memory: the start of a page
 * @param pages how many pages of the memory are the game's, from there on
 */
public record VoxSettings(Id id, SortedMap<String, String> corrections, int address, int pages) implements Asset {
    /** Games share the memory, and it is handed out to them in pages of this many bytes. */
    public static final int PAGE = 64;

    /** Enough for slots 0 to 255. */
    public static final int MOST_PAGES = 4;

    public static final int MEMORY_BYTES = 32 * 1024;

    /** Its slots lie at the start of the scratch area, which no game owns. */
    public static final VoxSettings USUAL = new VoxSettings(new Id("atarivox"), new TreeMap<>(), 0x3000, MOST_PAGES);

    public VoxSettings {
        corrections = Collections.unmodifiableSortedMap(new TreeMap<>(corrections));
    }

    public static VoxSettings of(Project project) {
        return project.assets(VoxSettings.class).stream().findFirst().orElse(USUAL);
    }

    /** Whether some pages can be a game's. The first page of all holds the AtariVox's own settings. */
    public static boolean canLieAt(int address, int pages) {
        return address % PAGE == 0 && address >= PAGE && address + pages * PAGE <= MEMORY_BYTES;
    }

    /** The project with these settings. */
    public Project putInto(Project project) {
        return project.withOnly(this, USUAL);
    }

    public int slots() {
        return pages * PAGE;
    }

    @Override
    public String name() {
        return "AtariVox";
    }

    @Override
    public VoxSettings as(Id otherId, String otherName) {
        return new VoxSettings(otherId, corrections, address, pages);
    }

    public VoxSettings withCorrection(String word, String phonemes) {
        SortedMap<String, String> changed = new TreeMap<>(corrections);
        changed.put(word, phonemes);
        return new VoxSettings(id, changed, address, pages);
    }

    public VoxSettings withoutCorrection(String word) {
        SortedMap<String, String> changed = new TreeMap<>(corrections);
        changed.remove(word);
        return new VoxSettings(id, changed, address, pages);
    }

    public VoxSettings withMemory(int otherAddress, int otherPages) {
        return new VoxSettings(id, corrections, otherAddress, otherPages);
    }
}
