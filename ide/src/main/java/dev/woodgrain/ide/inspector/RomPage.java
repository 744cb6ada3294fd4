package dev.woodgrain.ide.inspector;

import dev.woodgrain.codegen.basic.Sizes;
import dev.woodgrain.ide.debug.Breakdown;
import dev.woodgrain.ide.debug.GameMap;
import dev.woodgrain.ide.debug.Sight;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.form.Pills;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** What fills the cartridge, a bank at a time. */
final class RomPage implements InspectorPage {
    private final BreakdownView view;
    private final ObjectProperty<Integer> bank = new SimpleObjectProperty<>(1);
    private Optional<GameMap> map = Optional.empty();

    RomPage(Document document) {
        view = new BreakdownView(document);
        bank.subscribe(chosen -> map.ifPresent(this::showBank));
    }

    @Override
    public Node node() {
        return view;
    }

    @Override
    public void show(Sight sight) {
        if (map.equals(Optional.of(sight.map()))) {
            return;
        }
        List<Integer> banks =
                sight.map().banks().stream().map(Sizes.Bank::number).toList();
        boolean hasOtherBanks =
                map.filter(old -> old.banks().size() == banks.size()).isEmpty();
        map = Optional.of(sight.map());
        if (hasOtherBanks) {
            bank.set(1);
            HBox choice = new HBox(new Label(Words.of("breakdown.bank")), Pills.of(banks, String::valueOf, bank));
            choice.setVisible(banks.size() > 1);
            view.offer(choice);
        }
        showBank(sight.map());
    }

    private void showBank(GameMap known) {
        Breakdown breakdown = Breakdown.ofRom(bank.get(), known);
        int free = known.banks().get(bank.get() - 1).bytesFree();
        view.show(
                breakdown,
                known,
                Words.of("breakdown.rom", breakdown.total(), free, known.banks().size(), bank.get()));
    }
}
