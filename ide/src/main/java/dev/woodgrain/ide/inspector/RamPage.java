package dev.woodgrain.ide.inspector;

import dev.woodgrain.ide.debug.Breakdown;
import dev.woodgrain.ide.debug.GameMap;
import dev.woodgrain.ide.debug.Sight;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.words.Words;
import java.util.Optional;
import javafx.scene.Node;

/** What fills the memory for variables. */
final class RamPage implements InspectorPage {
    private final BreakdownView view;
    private Optional<GameMap> map = Optional.empty();

    RamPage(Document document) {
        view = new BreakdownView(document);
    }

    @Override
    public Node node() {
        return view;
    }

    @Override
    public void show(Sight sight) {
        if (!map.equals(Optional.of(sight.map()))) {
            map = Optional.of(sight.map());
            Breakdown breakdown = Breakdown.ofRam(sight.map());
            int free = sight.map().build().budget().orElseThrow().ramBytesFree();
            view.show(breakdown, sight.map(), Words.of("breakdown.ram", breakdown.total(), free));
        }
    }
}
