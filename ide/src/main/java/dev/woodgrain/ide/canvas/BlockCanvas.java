package dev.woodgrain.ide.canvas;

import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.document.Highlights;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Camera;
import dev.woodgrain.ide.layout.Column;
import dev.woodgrain.ide.layout.Crowding;
import dev.woodgrain.ide.layout.Measurer;
import dev.woodgrain.ide.layout.Pile;
import dev.woodgrain.ide.layout.Route;
import dev.woodgrain.ide.layout.Sheet;
import dev.woodgrain.ide.layout.Sizes;
import dev.woodgrain.ide.layout.Spot;
import dev.woodgrain.ide.paint.BlockPainter;
import dev.woodgrain.ide.paint.DecorationPainter;
import dev.woodgrain.ide.paint.Decorations;
import dev.woodgrain.ide.paint.HighlightPainter;
import dev.woodgrain.ide.paint.Studio;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Shows the document's blocks through a camera. It paints at most once a frame, and only what is in view. */
public final class BlockCanvas extends Region {
    private static final double GRID = 40;
    /** How much of the blocks, in pixels of the view, the user cannot pan out of sight. */
    private static final double ALWAYS_SEEN = 80;

    /** The strip at the right of the view, in pixels, that the zoom buttons and the bin float over. */
    private static final double UNDER_BUTTONS = 60;

    /** What is shown in place of the document while blocks are carried. */
    record Preview(Sheet sheet, Set<Id> ghosts, Optional<Place.InSocket> socket) {}

    private final Document document;
    private final Studio studio;
    private final Measurer measurer;
    private final Selection selection = new Selection();
    private final Canvas canvas = new Canvas();
    private final ObjectProperty<Camera> camera = new SimpleObjectProperty<>(Camera.HOME);
    private final ObjectProperty<Area> extent = new SimpleObjectProperty<>(new Area(0, 0, 0, 0));
    private final AnimationTimer nextFrame = new AnimationTimer() {
        @Override
        public void handle(long now) {
            stop();
            paint();
        }
    };
    private Sheet sheet = Sheet.EMPTY;
    private Set<Id> found = Set.of();
    private @Nullable Preview preview;

    public BlockCanvas(Document document, Studio studio) {
        this.document = document;
        this.studio = studio;
        measurer = new Measurer(studio.typefaces());
        setId("block-canvas");
        setFocusTraversable(true);
        setMinSize(0, 0);
        canvas.setManaged(false);
        getChildren().add(canvas);
        document.projectProperty().addListener((property, before, after) -> {
            measure();
            selection.follow(before, after);
        });
        document.arrangeWith(edited -> Crowding.makeRoom(sheet, edited, measurer));
        document.problemsByBlock().addListener((property, old, problems) -> repaint());
        document.inspection().highlights().addListener((property, old, marked) -> repaint());
        document.onOpen(this::startAtTheTop);
        studio.theme().addListener((property, old, theme) -> repaint());
        camera.addListener((property, old, moved) -> repaint());
        selection.onChange(this::repaint);
        measure();
        startAtTheTop();
    }

    public Document document() {
        return document;
    }

    public Studio studio() {
        return studio;
    }

    public Measurer measurer() {
        return measurer;
    }

    public Selection selection() {
        return selection;
    }

    /** The document's blocks as they lie. */
    public Sheet sheet() {
        return sheet;
    }

    /** The same, or in a drag the blocks that stay, opened up for those that are carried. */
    public Sheet shown() {
        return preview().map(Preview::sheet).orElse(sheet);
    }

    public ObjectProperty<Camera> camera() {
        return camera;
    }

    /** The part of the canvas that is in view. */
    public Area seen() {
        return camera.get().sees(getWidth(), getHeight());
    }

    public Point2D fromScene(Point2D point) {
        Point2D local = sceneToLocal(point);
        return new Point2D(camera.get().canvasX(local.getX()), camera.get().canvasY(local.getY()));
    }

    public Area inScene(Area area) {
        Point2D corner = localToScene(0, 0);
        return camera.get().inView(area).moved(corner.getX(), corner.getY());
    }

    public Optional<Area> areaOf(Spot spot) {
        return sheet.locate(spot.block()).flatMap(block -> Route.areaOf(spot, block));
    }

    /** Moves the cursor, and the view after it. */
    public void goTo(Spot spot) {
        selection.moveTo(spot);
        areaOf(spot).ifPresent(this::bringIntoView);
    }

    /** Goes to a block. Collapsed blocks round it are shown open, until another is revealed. */
    public void reveal(Id block) {
        BlockTree.find(document.project(), block).ifPresent(site -> {
            holdOpen(Stream.concat(Stream.of(site.stack().top()), site.holders().stream())
                    .filter(holder -> holder.marks().collapsed() && !holder.id().equals(block))
                    .map(Block::id)
                    .collect(Collectors.toSet()));
            goTo(new Spot.Whole(block));
        });
    }

    public void holdOpen(Set<Id> collapsed) {
        if (measurer.holdOpen(collapsed)) {
            measure();
        }
    }

    public void bringIntoView(Area area) {
        if (getWidth() > 0) {
            camera.set(camera.get().showing(area, getWidth(), getHeight()));
        }
    }

    /** Pans by so many pixels of the view, but never so far that all blocks are left behind. */
    public void pan(double right, double down) {
        Area range = range();
        Camera wanted = camera.get().panned(right, down);
        camera.set(new Camera(
                Math.max(range.x(), Math.min(range.right(), wanted.x())),
                Math.max(range.y(), Math.min(range.bottom(), wanted.y())),
                wanted.zoom()));
    }

    public void zoom(double factor) {
        camera.set(camera.get().zoomed(factor, getWidth() / 2, getHeight() / 2));
    }

    public void zoomToFit() {
        camera.set(sheet.extent()
                .map(all -> Camera.fitting(all, getWidth() - UNDER_BUTTONS, getHeight()))
                .orElse(Camera.HOME));
    }

    /** Lights these blocks up as matches of a search. */
    public void showFound(Set<Id> blocks) {
        found = blocks;
        repaint();
    }

    /** Room for new blocks in the part of the canvas that is in view, or else below it. */
    public Place.OnCanvas freePlace(List<Block> blocks) {
        Area seen = seen();
        Column column = measurer.column(blocks);
        Place.OnCanvas best = sheet.freePlace(seen.x() + Sizes.GUTTER, seen.y() + Sizes.GUTTER, column);
        for (double x = best.x();
                best.y() + column.height() > seen.bottom() && x + column.width() < seen.right();
                x += Sizes.GUTTER) {
            Place.OnCanvas other = sheet.freePlace(x, seen.y() + Sizes.GUTTER, column);
            best = other.y() < best.y() ? other : best;
        }
        return best;
    }

    /** Where the top left corner of the view may be. It always includes where it is. */
    Area range() {
        Area all = extent.get();
        Area seen = seen();
        double margin = ALWAYS_SEEN / camera.get().zoom();
        return Area.between(
                        all.x() - seen.width() + margin,
                        all.y() - seen.height() + margin,
                        all.right() - margin,
                        all.bottom() - margin)
                .union(new Area(seen.x(), seen.y(), 0, 0));
    }

    ObservableValue<Area> extent() {
        return extent;
    }

    void show(@Nullable Preview shown) {
        preview = shown;
        repaint();
    }

    public boolean isCarrying() {
        return preview != null;
    }

    Optional<Preview> preview() {
        return Optional.ofNullable(preview);
    }

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            paint();
        }
    }

    private void startAtTheTop() {
        selection.clear();
        camera.set(sheet.extent().map(Camera.HOME::startingAt).orElse(Camera.HOME));
    }

    private void measure() {
        sheet = measurer.sheet(document.project());
        extent.set(sheet.extent().orElseGet(() -> new Area(0, 0, 0, 0)));
        repaint();
    }

    private void repaint() {
        nextFrame.start();
    }

    private void paint() {
        GraphicsContext pen = canvas.getGraphicsContext2D();
        Camera view = camera.get();
        // Clearing it all, untransformed, also drops whatever was drawn but not yet rendered.
        pen.setTransform(1, 0, 0, 1, 0, 0);
        pen.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        paintGrid(pen, view);
        double zoom = view.zoom();
        pen.setTransform(zoom, 0, 0, zoom, Math.rint(-view.x() * zoom), Math.rint(-view.y() * zoom));
        Preview shown = preview().orElseGet(() -> new Preview(sheet, Set.of(), Optional.empty()));
        Area clip = seen().grown(2);
        Highlights marked = document.inspection().highlights().getValue();
        BlockPainter painter = new BlockPainter(pen, studio, clip, zoom)
                .withGhosts(shown.ghosts())
                .withHeat(marked.heat());
        HighlightPainter highlights = new HighlightPainter(pen, studio, clip, marked);
        highlights.paintUnder(shown.sheet());
        List<Pile> inView = shown.sheet().piles(clip);
        inView.forEach(painter::paint);
        inView.forEach(pile -> painter.paintName(pile, inView));
        Decorations decorations = preview == null
                ? new Decorations(
                        selection.blocks(),
                        selection.cursor(),
                        found,
                        document.problemsByBlock().getValue(),
                        Optional.empty())
                : new Decorations(Set.of(), Optional.empty(), Set.of(), Map.of(), shown.socket());
        new DecorationPainter(pen, studio, clip, decorations).paint(shown.sheet());
        highlights.paintOver(shown.sheet());
    }

    private void paintGrid(GraphicsContext pen, Camera view) {
        double step = GRID * view.zoom();
        while (step < GRID * 0.8) {
            step *= 2;
        }
        pen.setFill(Color.rgb(150, 130, 105, 0.3));
        for (double x = -view.x() * view.zoom() % step; x < getWidth(); x += step) {
            for (double y = -view.y() * view.zoom() % step; y < getHeight(); y += step) {
                pen.fillRect(Math.rint(x), Math.rint(y), 2, 2);
            }
        }
    }
}
