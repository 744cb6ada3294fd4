package dev.woodgrain.ide.data;

import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.asset.AssetKind;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.words.Words;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.scene.layout.Region;

/** The assets of the Data tab. */
public final class Tables implements AssetKind<DataTable> {
    @Override
    public Class<DataTable> type() {
        return DataTable.class;
    }

    @Override
    public String word() {
        return "data";
    }

    @Override
    public DataTable create(Id id, String name, Project project) {
        return DataTable.blank(id, name);
    }

    @Override
    public Region editor(Editing<DataTable> editing) {
        return new TableEditor(editing);
    }

    @Override
    public String summary(DataTable table) {
        return Words.of("data.summary", table.items().size());
    }

    @Override
    public OptionalInt firstNumber() {
        return OptionalInt.of(0);
    }

    /** Otherwise the next table would take its number. */
    @Override
    public Optional<DataTable> standIn(DataTable table) {
        return Optional.of(table.withSize(1));
    }
}
