package dev.woodgrain.blocks.check;

import dev.woodgrain.blocks.edit.BlockEdits;
import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.edit.Lifted;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.NumberField;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.Range;
import dev.woodgrain.blocks.type.Reference;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The edits that problems offer. A build lags behind, so each does nothing if its block is gone by then. */
public final class Fixes {
    private Fixes() {}

    public static Edit disable(Block block) {
        return new Edit("Disable the block", project -> BlockEdits.setDisabled(project, Set.of(block.id()), true));
    }

    public static Edit delete(Block block) {
        return new Edit(
                "Delete the block",
                project -> Lifted.of(project, Set.of(block.id())).rest());
    }

    public static Edit use(Block block, Field field, int number) {
        return use(block, field.key(), Integer.toString(number), Integer.toString(number));
    }

    /** Changes each of the block's lists that has one option chosen to another. */
    public static Edit replace(Block block, Option old, Option wanted) {
        return new Edit(
                "Use " + wanted.label(),
                project -> BlockTree.change(project, block.id(), before -> {
                    Block after = before;
                    for (Field field : Joining.slots(before, Field.class).toList()) {
                        boolean isOld = field instanceof Choice<?>
                                && field.stored(before).equalsIgnoreCase(old.stored());
                        after = isOld ? after.withField(field.key(), wanted.stored()) : after;
                    }
                    return after;
                }));
    }

    public static Edit use(Block block, Reference reference, Named named) {
        return use(block, reference.key(), named.id().value(), "“" + named.name() + "”");
    }

    /** Puts another block in this one's place, which must keep its id. */
    public static Edit rewrite(String name, Block block, UnaryOperator<Block> change) {
        return new Edit(name, project -> BlockTree.change(project, block.id(), change));
    }

    /** Gives a variable another kind or length. */
    public static Edit reshape(String name, Id id, Variable.Kind kind, int length) {
        return new Edit(
                name,
                project -> Names.find(project, id)
                        .map(old -> Names.replace(project, new Variable(id, old.name(), kind, length)))
                        .orElse(project));
    }

    /** For a field that holds what it cannot. */
    static Optional<Edit> forField(Block block, Field field, Project project) {
        if (field instanceof Reference reference) {
            return make(block, reference)
                    .or(() -> reference.target().choices(project).stream()
                            .findFirst()
                            .map(first -> use(block, reference, first)));
        }
        if (field instanceof Choice<?> choice) {
            return Optional.of(
                    use(block, choice.key(), choice.initial(), choice.first().label()));
        }
        if (field instanceof NumberSocket socket) {
            return Optional.of(use(block, field, nearest(block, field, socket.range())));
        }
        return field instanceof NumberField number
                ? Optional.of(use(block, field, nearest(block, field, number.range())))
                : Optional.empty();
    }

    private static Edit use(Block block, String key, String stored, String shown) {
        return new Edit("Use " + shown, project -> BlockEdits.setField(project, block.id(), key, stored));
    }

    private static int nearest(Block block, Field field, Range range) {
        int typed = Numerals.parse(field.stored(block))
                .orElseGet(() -> Numerals.parse(field.initial()).orElseThrow());
        return Math.max(range.least(), Math.min(range.most(), typed));
    }

    /** A variable that is gone comes back under its old id, which mends every block that used it. */
    private static Optional<Edit> make(Block block, Reference reference) {
        Optional<Variable.Kind> kind = switch (reference.target()) {
            case NUMBER -> Optional.of(Variable.Kind.NUMBER);
            case FLAG -> Optional.of(Variable.Kind.FLAG);
            case LIST -> Optional.of(Variable.Kind.LIST);
            default -> Optional.empty();
        };
        String noun = reference.target().noun();
        return kind.map(wanted -> new Edit("Make a " + noun, project -> {
            Id old = reference.in(block);
            boolean isFree = !old.value().isEmpty()
                    && Names.find(project, old).isEmpty()
                    && BlockTree.find(project, old).isEmpty();
            Variable made = new Variable(
                    isFree ? old : Id.fresh(),
                    Names.unused("my " + noun, project.variables()),
                    wanted,
                    wanted == Variable.Kind.LIST ? Variable.USUAL_LIST : 1);
            return BlockEdits.setField(
                    Names.add(project, made),
                    block.id(),
                    reference.key(),
                    made.id().value());
        }));
    }
}
