package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.Arms;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.NumberField;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Part;
import dev.woodgrain.blocks.type.Reference;
import dev.woodgrain.blocks.type.Socket;
import dev.woodgrain.blocks.type.TextField;
import dev.woodgrain.blocks.type.TruthSocket;
import dev.woodgrain.ide.layout.Piece.Look;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Makes the pieces of a block, each with its size. They start at 0, 0, until a row gives them a place. */
record Pieces(Ruler ruler, Project project) {
    private static final Set<Category> WITH_MANY_LINES = Set.of(Category.COMMENTS, Category.CODE);
    private static final int LONGEST_FIELD = 40;
    private static final int LONGEST_NOTE = 28;
    private static final double NARROWEST_FIELD = 30;
    private static final double HOLE_WIDTH = 42;
    private static final double SWATCH_WIDTH = 46;

    Box.Cell caption(String text) {
        return cell(ruler.width(text, Lettering.LABEL), Sizes.LINE, new Piece.Caption(text));
    }

    Box.Cell plug(Socket socket, Box box) {
        return cell(box.reach(), box.height(), new Piece.Plug(socket, box));
    }

    Box.Cell addArm(Arms arms) {
        Piece.AddArm button = new Piece.AddArm(arms);
        return cell(ruler.width(button.text(), Lettering.SMALL) + 2 * Sizes.GAP, Sizes.BUTTON, button);
    }

    Box.Cell removeArm(Part.ArmEnd end) {
        return cell(Sizes.BUTTON, Sizes.BUTTON, new Piece.RemoveArm(end.arms(), end.number()));
    }

    Box.Cell play() {
        return cell(Sizes.FIELD, Sizes.FIELD, new Piece.Play());
    }

    Box.Cell fold(int hidden) {
        String text = Words.of("canvas.folded", hidden);
        return cell(
                ruler.width(text, Lettering.SMALL) + 2 * Sizes.GAP + Sizes.ARROW, Sizes.BUTTON, new Piece.Fold(text));
    }

    Box.Cell note(String note) {
        String text = Ruler.shorten(note, LONGEST_NOTE);
        return cell(ruler.width(text, Lettering.PROSE) + 2 * Sizes.FIELD_PADDING, Sizes.FIELD, new Piece.Note(text));
    }

    Box.Cell entry(Field field, Block block, boolean isWholeBlock) {
        Look look = lookOf(field, block, isWholeBlock);
        String shown = field.shown(block, project);
        if (look == Look.PROSE) {
            return prose(field, shown);
        }
        String text = Ruler.shorten(shown, LONGEST_FIELD);
        Optional<Picture> picture = field instanceof Reference reference
                ? Names.find(project, reference.in(block)).flatMap(named -> Pictures.of(named, project))
                : Optional.empty();
        double padded = ruler.width(text, Lettering.LABEL) + 2 * Sizes.FIELD_PADDING;
        double width = switch (look) {
            case NUMBER, TEXT, PROSE -> Math.max(NARROWEST_FIELD, padded);
            case COLOUR -> Math.max(SWATCH_WIDTH, padded);
            case DIRECTION -> padded + Sizes.ICON - Sizes.GAP;
            case DROPDOWN, BARE_DROPDOWN ->
                padded + Sizes.ARROW + picture.map(Pictures::room).orElse(0.0);
            case CHECKBOX -> Sizes.BUTTON;
            case HOLE -> HOLE_WIDTH;
            case SWITCH -> padded + Sizes.FIELD / 2;
        };
        double height = look == Look.CHECKBOX ? Sizes.BUTTON : Sizes.FIELD;
        return cell(width, height, new Piece.Entry(field, look, List.of(text), picture));
    }

    private Box.Cell prose(Field field, String text) {
        List<String> lines = ruler.wrap(text, Lettering.PROSE, Sizes.PROSE_WIDTH);
        double width = lines.stream()
                .mapToDouble(line -> ruler.width(line, Lettering.PROSE))
                .reduce(NARROWEST_FIELD, Math::max);
        double height = Sizes.FIELD + (lines.size() - 1) * Sizes.LINE;
        return cell(width, height, new Piece.Entry(field, Look.PROSE, lines, Optional.empty()));
    }

    private static Look lookOf(Field field, Block block, boolean isWholeBlock) {
        if (field instanceof NumberSocket socket) {
            return lookOf(socket.picker());
        } else if (field instanceof NumberField number) {
            return lookOf(number.picker());
        } else if (field instanceof TruthSocket socket) {
            return socket.hasSwitch() ? Look.SWITCH : Look.HOLE;
        } else if (field instanceof Checkbox) {
            return Look.CHECKBOX;
        } else if (field instanceof TextField) {
            return Catalogue.categoryOf(block).filter(WITH_MANY_LINES::contains).isPresent() ? Look.PROSE : Look.TEXT;
        }
        return isWholeBlock ? Look.BARE_DROPDOWN : Look.DROPDOWN;
    }

    private static Look lookOf(NumberSocket.Picker picker) {
        return switch (picker) {
            case NONE -> Look.NUMBER;
            case COLOUR -> Look.COLOUR;
            case EIGHT_DIRECTIONS, SIXTEEN_DIRECTIONS -> Look.DIRECTION;
        };
    }

    private static Box.Cell cell(double width, double height, Piece piece) {
        return new Box.Cell(new Area(0, 0, Math.ceil(width), height), piece);
    }
}
