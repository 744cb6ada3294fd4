package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Id;
import java.util.List;

/** How one kind of asset stands in the file, beyond the id, name and kind that every asset has. */
interface AssetFormat<A extends Asset> {
    /** The keys that {@link #read} knows. Any other is refused. */
    List<String> keys();

    A read(Id id, String name, Entry entry);

    void write(A asset, ObjectNode json);
}
