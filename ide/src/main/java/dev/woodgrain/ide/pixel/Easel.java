package dev.woodgrain.ide.pixel;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** A drawing that is being worked on. A stroke shows as it goes, and is reported once, when it ends. */
public final class Easel {
    private final BiConsumer<Deed, Drawing> onDone;
    private Work work;
    private Optional<Stroke> stroke = Optional.empty();

    public Easel(Drawing first, BiConsumer<Deed, Drawing> onDone) {
        this.onDone = onDone;
        work = Work.on(first);
    }

    /** Takes a drawing that was changed from outside, as by undo. The selection would no longer fit it. */
    public void show(Drawing drawing) {
        if (!drawing.equals(work.drawing())) {
            work = Work.on(drawing);
            stroke = Optional.empty();
        }
    }

    /** With the stroke that is under way. */
    public Drawing drawing() {
        return now().drawing();
    }

    public Set<Pixel> selected() {
        return now().selection().map(Selection::area).orElse(Set.of());
    }

    public boolean isDrawing() {
        return stroke.isPresent();
    }

    /** A tool that selects moves the selection instead, if it is pressed on that. */
    public void press(Brush brush, Pixel pixel, boolean erases) {
        boolean grabs = brush.tool().selects() && selected().contains(pixel);
        stroke = Optional.of(new Stroke.OnPixels(grabs ? Brush.of(Tool.MOVE) : brush, List.of(pixel), erases));
    }

    public void dragTo(Pixel pixel) {
        // Shapes may hang over the edge, but one dragged far beyond it would take long to work out.
        Drawing drawing = work.drawing();
        Pixel near = new Pixel(
                Math.max(-drawing.width(), Math.min(pixel.x(), 2 * drawing.width())),
                Math.max(-drawing.height(), Math.min(pixel.y(), 2 * drawing.height())));
        stroke = stroke.map(old -> old instanceof Stroke.OnPixels onPixels ? onPixels.reaching(near) : old);
    }

    public void pressBand(Layer layer, int band, int colour) {
        stroke = Optional.of(new Stroke.OnBands(layer, colour, band, band));
    }

    public void dragToBand(int band) {
        stroke = stroke.map(old -> old instanceof Stroke.OnBands bands
                ? new Stroke.OnBands(bands.layer(), bands.colour(), bands.first(), band)
                : old);
    }

    public void release() {
        stroke.ifPresent(ended -> finish(ended.deed(), ended.result(work)));
    }

    /** Gives up the stroke or, if there is none, the selection. */
    public void cancel() {
        work = stroke.isPresent() ? work : Work.on(work.drawing());
        stroke = Optional.empty();
    }

    public void selectAll() {
        Drawing drawing = work.drawing();
        work = new Work(drawing, Selection.of(drawing, Figures.flood(new Pixel(0, 0), drawing::holds)));
    }

    public void shift(int right, int down) {
        finish(Deed.MOVE, work.shifted(right, down));
    }

    public void flipAcross() {
        finish(Deed.FLIP, work.changed(Selection::flippedAcross, Drawing::flippedAcross));
    }

    public void flipDown() {
        finish(Deed.FLIP, work.changed(Selection::flippedDown, Drawing::flippedDown));
    }

    public void invert() {
        finish(Deed.INVERT, work.changed(Selection::inverted, whole -> whole.redrawn(pixel -> !whole.isLit(pixel))));
    }

    public void clear() {
        finish(Deed.ERASE, work.changed(Selection::emptied, whole -> whole.redrawn(pixel -> false)));
    }

    /** The selected pixels, or the whole drawing with its colours. */
    public Drawing copy() {
        return work.selection().map(part -> Drawing.of(part.picture())).orElse(work.drawing());
    }

    /** A picture of the drawing's size takes its place. Any other lies over it, selected, to be moved to its own. */
    public void paste(Drawing pasted) {
        Drawing drawing = work.drawing();
        if (pasted.width() == drawing.width() && pasted.height() == drawing.height()) {
            finish(Deed.PASTE, Work.on(drawing.replacedBy(pasted)));
        } else {
            Pixel corner = work.selection()
                    .map(Selection::corner)
                    .filter(drawing::holds)
                    .orElse(new Pixel(0, 0));
            finish(Deed.PASTE, Work.on(Selection.over(drawing, pasted, corner)));
        }
    }

    private Work now() {
        return stroke.map(going -> going.result(work)).orElse(work);
    }

    private void finish(Deed deed, Work result) {
        boolean isChanged = !result.drawing().equals(work.drawing());
        work = result;
        stroke = Optional.empty();
        if (isChanged) {
            onDone.accept(deed, result.drawing());
        }
    }
}
