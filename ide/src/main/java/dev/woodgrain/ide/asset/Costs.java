package dev.woodgrain.ide.asset;

import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.ide.document.Built;
import dev.woodgrain.ide.document.SideBuilder;
import dev.woodgrain.ide.tab.TabPlace;
import java.util.Iterator;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import javafx.util.Duration;

/**
 * Measures what each asset of a kind takes in the cartridge, by building the game without it. That is a build for each,
 * so it waits for a pause in the editing.
 */
final class Costs<A extends Asset> {
    private static final Duration PAUSE = Duration.millis(350);

    private final Shelf<A> shelf;
    private final TabPlace place;
    private final SideBuilder builder;
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private final ObservableMap<Id, Integer> bytes = FXCollections.observableHashMap();

    Costs(Shelf<A> shelf, TabPlace place) {
        this.shelf = shelf;
        this.place = place;
        builder = new SideBuilder(place.document());
        pause.setOnFinished(event -> measureAll());
        place.document().projectProperty().subscribe(builder::cancel);
        place.document().latestBuild().subscribe(this::startAgain);
        place.showing().subscribe(this::startAgain);
    }

    /** An asset has no entry until it has been measured, nor while the game does not build. */
    ObservableMap<Id, Integer> bytes() {
        return bytes;
    }

    private void startAgain() {
        builder.cancel();
        pause.stop();
        if (place.showing().getValue()) {
            pause.playFromStart();
        }
    }

    private void measureAll() {
        if (place.document().isBuilt()) {
            Iterator<A> openFirst = Stream.concat(shelf.open().stream(), shelf.assets().stream())
                    .distinct()
                    .iterator();
            place.document()
                    .latestBuild()
                    .getValue()
                    .map(Built::build)
                    .filter(build -> build.rom().isPresent())
                    .ifPresentOrElse(whole -> measure(openFirst, whole), bytes::clear);
        }
    }

    private void measure(Iterator<A> assets, Build whole) {
        if (assets.hasNext()) {
            A asset = assets.next();
            Weighing<A> weighing = new Weighing<>(shelf.kind(), asset);
            builder.build(weighing.takenFrom(shelf.project()), rest -> {
                if (rest.rom().isPresent()) {
                    bytes.put(asset.id(), weighing.bytes(whole, rest));
                } else {
                    bytes.remove(asset.id());
                }
                measure(assets, whole);
            });
        }
    }
}
