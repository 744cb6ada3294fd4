package dev.woodgrain.ide.paint;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Lettering;
import dev.woodgrain.ide.layout.Pictures;
import dev.woodgrain.ide.layout.Piece;
import dev.woodgrain.ide.layout.Sizes;
import java.util.OptionalInt;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws the words, fields and buttons on a block. */
final class PiecePainter {
    /** From the middle of a line of text down to its baseline, for each point of its size. */
    private static final double BASELINE = 0.36;

    private final GraphicsContext pen;
    private final Typefaces typefaces;

    PiecePainter(GraphicsContext pen, Typefaces typefaces) {
        this.pen = pen;
        this.typefaces = typefaces;
    }

    void paint(Piece piece, Area area, Block block, Dye dye) {
        if (piece instanceof Piece.Caption caption) {
            write(caption.text(), Lettering.LABEL, dye.ink(), area.x(), area.middleY());
        } else if (piece instanceof Piece.Entry entry) {
            paintEntry(entry, area, block, dye);
        } else if (piece instanceof Piece.AddArm button) {
            fill(area, area.height() / 2, dye.well());
            centre(button.text(), Lettering.SMALL, dye.ink(), area);
        } else if (piece instanceof Piece.RemoveArm) {
            fill(area, area.height() / 2, dye.well());
            pen.setFill(dye.ink());
            pen.fillRect(area.middleX() - 4, area.middleY() - 1, 8, 2);
        } else if (piece instanceof Piece.Play) {
            paintPlay(area, dye);
        } else if (piece instanceof Piece.Fold fold) {
            fill(area, area.height() / 2, dye.well());
            write(fold.text(), Lettering.SMALL, dye.ink(), area.x() + Sizes.FIELD_PADDING, area.middleY());
            arrow(area, dye.ink());
        } else if (piece instanceof Piece.Note note) {
            Outlines.rounded(pen, area, 2);
            fillAndEdge(Dye.note().fill(), Dye.note().edge());
            centre(note.text(), Lettering.PROSE, Dye.DARK_INK, area);
        }
    }

    void write(String text, Lettering lettering, Color ink, double x, double middle) {
        pen.setFont(typefaces.font(lettering));
        pen.setFill(ink);
        pen.fillText(text, x, Math.rint(middle + lettering.size() * BASELINE));
    }

    private void paintEntry(Piece.Entry entry, Area area, Block block, Dye dye) {
        switch (entry.look()) {
            case NUMBER, TEXT -> {
                fill(area, entry.look() == Piece.Look.TEXT ? Sizes.CORNER : area.height() / 2, dye.paper());
                centre(entry.text(), Lettering.LABEL, Dye.DARK_INK, area);
            }
            case COLOUR -> paintColour(entry, area, dye);
            case DIRECTION -> paintDirection(entry, area, dye);
            case PROSE -> {
                for (int i = 0; i < entry.lines().size(); i++) {
                    double middle = area.y() + Sizes.FIELD / 2 + i * Sizes.LINE;
                    write(entry.lines().get(i), Lettering.PROSE, dye.ink(), area.x(), middle);
                }
            }
            case DROPDOWN, BARE_DROPDOWN ->
                paintDropdown(
                        entry, area, entry.field() instanceof Choice<?> choice ? dye.withWell(choice.rgb(block)) : dye);
            case CHECKBOX -> paintCheckbox(Boolean.parseBoolean(entry.field().stored(block)), area, dye);
            case HOLE, SWITCH -> {
                Outlines.pointed(pen, area);
                boolean isSwitch = entry.look() == Piece.Look.SWITCH;
                fillAndEdge(isSwitch ? dye.paper() : dye.fill().interpolate(dye.edge(), 0.85), dye.edge());
                centre(isSwitch ? entry.text() : "", Lettering.LABEL, Dye.DARK_INK, area);
            }
        }
    }

    private void paintDropdown(Piece.Entry entry, Area area, Dye dye) {
        if (entry.look() == Piece.Look.DROPDOWN) {
            fill(area, Sizes.CORNER, dye.well());
        }
        double room = entry.picture().map(Pictures::room).orElse(0.0);
        entry.picture()
                .ifPresent(picture -> Thumbnails.draw(
                        pen, picture, new Area(area.x() + 2, area.y() + 2, room - 2, area.height() - 4)));
        write(entry.text(), Lettering.LABEL, dye.ink(), area.x() + room + Sizes.FIELD_PADDING, area.middleY());
        arrow(area, dye.ink());
    }

    private void paintColour(Piece.Entry entry, Area area, Dye dye) {
        OptionalInt number = Numerals.parse(entry.text());
        Color colour = number.isPresent() ? Dye.ofConsole(number.getAsInt() & 0xFF) : dye.paper();
        fill(area, area.height() / 2, dye.paper());
        fill(area.grown(-2), area.height() / 2 - 2, colour);
        centre(entry.text(), Lettering.SMALL, Dye.inkOn(colour), area);
    }

    private void paintDirection(Piece.Entry entry, Area area, Dye dye) {
        fill(area, area.height() / 2, dye.paper());
        write(entry.text(), Lettering.LABEL, Dye.DARK_INK, area.x() + Sizes.ICON + 2, area.middleY());
        int points = Directions.of(entry.field());
        int direction = Numerals.parse(entry.text()).orElse(-1);
        double x = area.x() + area.height() / 2;
        pen.setFill(Dye.DARK_INK);
        if (direction < 0 || direction >= points) {
            pen.fillOval(x - 2, area.middleY() - 2, 4, 4);
            return;
        }
        pen.save();
        pen.translate(x, area.middleY());
        pen.rotate(360.0 * direction / points);
        pen.fillPolygon(new double[] {0, 5.5, 0, -5.5}, new double[] {-8, 6, 3, 6}, 4);
        pen.restore();
    }

    private void paintCheckbox(boolean ticked, Area area, Dye dye) {
        fill(area, Sizes.CORNER - 1, dye.paper());
        if (ticked) {
            double x = area.x();
            double y = area.y();
            pen.setStroke(Dye.DARK_INK);
            pen.setLineWidth(2.2);
            pen.strokePolyline(new double[] {x + 4, x + 7.5, x + 14}, new double[] {y + 9.5, y + 13, y + 5}, 3);
        }
    }

    private void paintPlay(Area area, Dye dye) {
        double x = area.middleX();
        double y = area.middleY();
        fill(area, area.height() / 2, dye.well());
        pen.setFill(dye.ink());
        pen.fillPolygon(new double[] {x - 3.5, x + 6, x - 3.5}, new double[] {y - 5.5, y, y + 5.5}, 3);
    }

    private void arrow(Area area, Color ink) {
        double x = area.right() - Sizes.ARROW + 2;
        double y = area.middleY() - 2;
        pen.setFill(ink);
        pen.fillPolygon(new double[] {x - 4, x + 4, x}, new double[] {y, y, y + 5}, 3);
    }

    private void centre(String text, Lettering lettering, Color ink, Area area) {
        write(text, lettering, ink, area.middleX() - typefaces.width(text, lettering) / 2, area.middleY());
    }

    private void fill(Area area, double radius, Color colour) {
        pen.setFill(colour);
        pen.fillRoundRect(area.x(), area.y(), area.width(), area.height(), 2 * radius, 2 * radius);
    }

    private void fillAndEdge(Color fill, Color edge) {
        pen.setFill(fill);
        pen.fill();
        pen.setStroke(edge);
        pen.setLineWidth(1);
        pen.stroke();
    }
}
