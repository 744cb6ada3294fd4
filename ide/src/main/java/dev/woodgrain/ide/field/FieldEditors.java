package dev.woodgrain.ide.field;

import dev.woodgrain.blocks.edit.BlockEdits;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.NumberField;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.TextField;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.layout.Piece;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.paint.Directions;
import dev.woodgrain.ide.paint.Typefaces;
import dev.woodgrain.ide.words.Words;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Opens the right editor for each field, or works the button that was pressed. */
public final class FieldEditors {
    private final Document document;
    private final Overlay overlay;
    private final Typefaces typefaces;
    private final Dropdowns dropdowns;
    private final Consumer<Block> player;

    public FieldEditors(
            Document document, Overlay overlay, Typefaces typefaces, Naming naming, Consumer<Block> player) {
        this.player = player;
        this.document = document;
        this.overlay = overlay;
        this.typefaces = typefaces;
        dropdowns = new Dropdowns(document, overlay, naming);
    }

    /** Whether the control is edited by typing, so that Tab stops at it. */
    public static boolean isTyped(Piece piece) {
        return piece instanceof Piece.Entry entry
                && (entry.field() instanceof NumberSocket
                        || entry.field() instanceof NumberField
                        || entry.field() instanceof TextField);
    }

    public void open(Piece.Control control, Opening opening) {
        Id id = opening.block().id();
        if (control instanceof Piece.Entry entry) {
            openField(entry, opening);
        } else if (control instanceof Piece.AddArm add) {
            apply(
                    "edit.add-arm",
                    project -> BlockEdits.addArm(project, id, add.arms()),
                    add.arms().name());
        } else if (control instanceof Piece.RemoveArm remove) {
            apply(
                    "edit.remove-arm",
                    project -> BlockEdits.removeArm(project, id, remove.arms(), remove.number()),
                    remove.arms().name());
        } else if (control instanceof Piece.Play) {
            player.accept(opening.block());
        } else if (control instanceof Piece.Fold) {
            apply("edit.expand", project -> BlockEdits.setCollapsed(project, Set.of(id), false));
        } else {
            openNote(opening);
        }
    }

    public void openNote(Opening opening) {
        Block block = opening.block();
        Consumer<String> keep = note -> apply("edit.note", project -> BlockEdits.setNote(project, block.id(), note));
        new TypingBox(overlay, typefaces, opening, true, keep)
                .open(Words.of("field.note"), block.marks().note());
    }

    private void openField(Piece.Entry entry, Opening opening) {
        Field field = entry.field();
        Block block = opening.block();
        Consumer<String> keep = value -> {
            if (!value.equals(field.stored(block))) {
                apply("edit.field", project -> BlockEdits.setField(project, block.id(), field.key(), value));
            }
        };
        switch (entry.look()) {
            case CHECKBOX, SWITCH -> keep.accept(Boolean.toString(!Boolean.parseBoolean(field.stored(block))));
            case DROPDOWN, BARE_DROPDOWN -> dropdowns.open(field, opening, keep);
            case HOLE -> overlay.say(Words.of("field.hole"));
            case NUMBER, COLOUR, DIRECTION, TEXT, PROSE -> type(entry, opening, keep);
        }
    }

    private void type(Piece.Entry entry, Opening opening, Consumer<String> keep) {
        Field field = entry.field();
        TypingBox box = new TypingBox(overlay, typefaces, opening, entry.look() == Piece.Look.PROSE, keep);
        box.checkWith(text -> field.check(text, document.project()));
        switch (entry.look()) {
            case COLOUR -> box.offer(PalettePicker::new);
            case DIRECTION -> box.offer(onPick -> new DirectionDial(Directions.of(field), onPick));
            case NUMBER -> box.countWithArrows();
            default -> {}
        }
        box.open(field.key(), field.stored(opening.block()));
    }

    private void apply(String name, UnaryOperator<Project> change, Object... values) {
        document.apply(new Edit(Words.of(name, values), change));
    }
}
