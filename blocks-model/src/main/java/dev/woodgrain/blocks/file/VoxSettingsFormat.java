package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.VoxSettings;
import java.util.List;
import java.util.TreeMap;

/** The AtariVox's settings in the file. */
final class VoxSettingsFormat implements AssetFormat<VoxSettings> {
    private static final VoxSettings USUAL = VoxSettings.USUAL;

    @Override
    public List<String> keys() {
        return List.of("corrections", "address", "pages");
    }

    @Override
    public VoxSettings read(Id id, String name, Entry entry) {
        int pages = entry.get("pages").numberOr(USUAL.pages(), 1, VoxSettings.MOST_PAGES);
        int address = entry.get("address").numberOr(USUAL.address(), 0, VoxSettings.MEMORY_BYTES);
        entry.get("address")
                .require(
                        VoxSettings.canLieAt(address, pages),
                        "should be a multiple of 64, from 64 on, that leaves room for the game’s pages");
        return new VoxSettings(id, new TreeMap<>(entry.get("corrections").map(Entry::text)), address, pages);
    }

    @Override
    public void write(VoxSettings settings, ObjectNode json) {
        settings.corrections()
                .forEach((word, phonemes) ->
                        json.withObjectProperty("corrections").put(word, phonemes));
        new Unusual(json)
                .number("address", settings.address(), USUAL.address())
                .number("pages", settings.pages(), USUAL.pages());
    }
}
