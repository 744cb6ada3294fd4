package dev.woodgrain.ide.screens;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Budget;
import dev.woodgrain.ide.document.SideBuilder;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.words.Words;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;

/** Measures what a style adds to the cartridge, by building the game with the usual one. */
final class StyleCost {
    private StyleCost() {}

    /** A note that says so, or else that the game does not use what the style is for: the words {@code KEY.unused}. */
    static Label note(TabPlace place, String key, Category blocks, UnaryOperator<Project> withUsual) {
        StringProperty words = new SimpleStringProperty("");
        SideBuilder builder = new SideBuilder(place.document());
        Runnable measure = () -> {
            Project project = place.document().project();
            Optional<Budget> whole = place.document()
                    .latestBuild()
                    .getValue()
                    .flatMap(built -> built.build().budget());
            builder.cancel();
            if (project.allBlocks().stream()
                    .noneMatch(block -> Catalogue.categoryOf(block).equals(Optional.of(blocks)))) {
                words.set(Words.of(key + ".unused"));
            } else if (place.showing().getValue() && place.document().isBuilt() && whole.isPresent()) {
                builder.build(
                        withUsual.apply(project),
                        usual -> words.set(usual.budget()
                                .map(less -> Words.of(
                                        "style.cost", Math.max(0, whole.get().romBytesUsed() - less.romBytesUsed())))
                                .orElse("")));
            }
        };
        place.document().latestBuild().subscribe(measure);
        place.showing().subscribe(is -> measure.run());
        return Parts.note(words);
    }
}
