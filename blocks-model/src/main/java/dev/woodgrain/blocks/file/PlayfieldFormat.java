package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import java.util.List;

/** A playfield in the file. */
final class PlayfieldFormat implements AssetFormat<Playfield> {
    @Override
    public List<String> keys() {
        return List.of("rows", "colours", "backgroundColours", "ownRows");
    }

    @Override
    public Playfield read(Id id, String name, Entry entry) {
        List<Integer> ownRows = entry.get("ownRows").list(rows -> rows.number(1, PlayfieldGrid.DPC_PLUS_LINES));
        entry.get("ownRows")
                .require(
                        ownRows.isEmpty() || ownRows.size() == Playfield.STRIPS,
                        "should have a number for each of the " + Playfield.STRIPS + " strips of columns");
        return new Playfield(
                id,
                name,
                Pictures.read(entry.get("rows"), Playfield.WIDTH, Playfield.MOST_ROWS),
                colours(entry.get("colours")),
                colours(entry.get("backgroundColours")),
                ownRows);
    }

    @Override
    public void write(Playfield playfield, ObjectNode json) {
        Pictures.write(playfield.picture(), "rows", json);
        Pictures.writeColours(playfield.colours(), "colours", json);
        Pictures.writeColours(playfield.backgroundColours(), "backgroundColours", json);
        if (!playfield.ownRows().isEmpty()) {
            playfield.ownRows().forEach(json.putArray("ownRows")::add);
        }
    }

    private static List<Integer> colours(Entry entry) {
        int count = entry.json().size();
        entry.require(count <= Playfield.MOST_ROWS, "should have at most " + Playfield.MOST_ROWS + " colours");
        return Pictures.readColours(entry, count);
    }
}
