package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Label;
import dev.woodgrain.codegen.source.Spelling;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/** The program's labels: what each is called in assembly, and which bank it is in. */
public final class Labels {
    private final UserAssembly assembly;
    private final Faults faults;
    private final String prefix;
    private final Map<Key, Outline.Placed<Label>> defined = new HashMap<>();
    private final IdentityHashMap<Label, Place> places = new IdentityHashMap<>();
    private final Map<String, Integer> foreignBanks = new HashMap<>();

    /** A label as the assembler knows it. */
    public record Place(String name, int bank) {}

    private record Key(String name, int scope) {}

    Labels(Outline outline, UserAssembly assembly, Faults faults) {
        this.assembly = assembly;
        this.faults = faults;
        // After a SUBROUTINE, a name with a dot in front no longer means what it did above.
        boolean scoped = assembly.words().stream().anyMatch(word -> word.matches("(?i)\\.?subroutine"));
        this.prefix = scoped ? Kernel.PRIVATE_PREFIX + "at_" : ".";
        outline.labels().forEach(this::define);
        for (Outline.Placed<Flow> placed : outline.placed(Flow.class)) {
            Flow flow = placed.node();
            if (flow instanceof Flow.Goto jump) {
                resolve(jump.target(), jump.bank(), placed);
            } else if (flow instanceof Flow.Gosub call) {
                resolve(call.target(), call.bank(), placed);
            } else if (flow instanceof Flow.OnGoto choice) {
                choice.targets().forEach(target -> resolve(target, OptionalInt.empty(), placed));
            } else if (flow instanceof Flow.OnGosub choice) {
                choice.targets().forEach(target -> resolve(target, OptionalInt.empty(), placed));
            }
        }
    }

    /** The name in assembly of a label, where it is defined or used. */
    public String nameOf(Label label) {
        return Objects.requireNonNull(places.get(label)).name();
    }

    public int bankOf(Label label) {
        return Objects.requireNonNull(places.get(label)).bank();
    }

    /** The bank of each label that Basic goes to but assembly defines. */
    public Map<String, Integer> foreignBanks() {
        return foreignBanks;
    }

    boolean defines(String name) {
        return defined.containsKey(new Key(name, 0));
    }

    private void define(Outline.Placed<Label> placed) {
        Label label = placed.node();
        Outline.Placed<Label> earlier = defined.putIfAbsent(new Key(label.name(), placed.scope()), placed);
        if (earlier != null) {
            faults.error(
                    label.span(),
                    "The label \"" + label.name() + "\" is already on line "
                            + earlier.node().span().line() + ".",
                    "Give one of them another name.");
        }
        String name = placed.scope() == 0
                ? prefix + label.name()
                : Kernel.PRIVATE_PREFIX + "macro" + placed.scope() + "_" + label.name();
        places.put(label, new Place(name, placed.bank()));
    }

    private void resolve(Label label, OptionalInt statedBank, Outline.Placed<Flow> user) {
        Outline.Placed<Label> definition =
                defined.getOrDefault(new Key(label.name(), user.scope()), defined.get(new Key(label.name(), 0)));
        int expectedBank = statedBank.orElse(user.bank());
        Place place;
        if (definition != null) {
            place = Objects.requireNonNull(places.get(definition.node()));
        } else {
            place = foreign(label, expectedBank);
        }
        places.put(label, place);
        if (place.bank() != expectedBank) {
            boolean listed = user.node() instanceof Flow.OnGoto || user.node() instanceof Flow.OnGosub;
            faults.warning(
                    label.span(),
                    "\"" + label.name() + "\" is in bank " + place.bank()
                            + ", but stock batari Basic would look for it in bank " + expectedBank + " and crash.",
                    listed
                            ? "List a label in this bank, and go on from there."
                            : "Write \"" + label.name() + " bank" + place.bank() + "\".");
        }
    }

    private Place foreign(Label label, int expectedBank) {
        String name = "." + label.name();
        Optional<Integer> bank = assembly.bankOfLabel(name);
        if (bank.isPresent()) {
            foreignBanks.put(name, bank.get());
        } else if (!faults.isFull()) {
            List<String> known = defined.keySet().stream().map(Key::name).toList();
            faults.error(
                    label.span(),
                    "There is no label called \"" + label.name() + "\".",
                    Spelling.remedy(label.name(), known, "Write it at the very start of the line to go to."));
        }
        return new Place(name, bank.orElse(expectedBank));
    }
}
