package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Playfield;
import java.util.List;

/** A playfield in the file. */
final class PlayfieldFormat implements AssetFormat<Playfield> {
    @Override
    public List<String> keys() {
        return List.of("rows");
    }

    @Override
    public Playfield read(Id id, String name, Entry entry) {
        return new Playfield(id, name, Pictures.read(entry.get("rows"), Playfield.WIDTH, Playfield.MOST_ROWS));
    }

    @Override
    public void write(Playfield playfield, ObjectNode json) {
        Pictures.write(playfield.picture(), "rows", json);
    }
}
