package dev.woodgrain.ide.canvas;

import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.edit.Misfit;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.Shape;
import dev.woodgrain.blocks.type.Socket;
import dev.woodgrain.ide.layout.Landing;
import dev.woodgrain.ide.layout.Route;
import dev.woodgrain.ide.layout.Spot;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts new blocks where the cursor is, or, if they cannot go there, in free room on the canvas. */
public final class Insertion {
    private final BlockCanvas canvas;
    private final Overlay overlay;

    public Insertion(BlockCanvas canvas, Overlay overlay) {
        this.canvas = canvas;
        this.overlay = overlay;
    }

    static String explain(Misfit misfit) {
        return misfit == Misfit.TOO_DEEP ? Words.of("misfit.too-deep", Block.DEEPEST) : Words.naming("misfit", misfit);
    }

    /** Adds a block from the toolbox, and leaves the cursor at the first thing to fill in. */
    public void add(Block block) {
        insert(canvas.document().project(), List.of(block), "edit.add");
        Spot whole = new Spot.Whole(block.id());
        canvas.goTo(new Route(canvas.sheet())
                .along(whole, 1)
                .filter(next -> next.block().equals(block.id()))
                .orElse(whole));
        canvas.requestFocus();
    }

    /** Makes one edit that leads to the given project with the blocks put in. */
    public void insert(Project project, List<Block> blocks, String editName) {
        Optional<Place> wanted = placeFor(blocks);
        Optional<Misfit> misfit = wanted.flatMap(place -> Joining.misfit(project, place, blocks));
        Place place = wanted.filter(any -> misfit.isEmpty()).orElseGet(() -> canvas.freePlace(blocks));
        Project result = Landing.land(project, place, blocks, canvas.measurer());
        canvas.document().apply(new Edit(Words.of(editName), before -> result));
        misfit.ifPresent(reason -> overlay.say(explain(reason)));
        canvas.goTo(new Spot.Whole(blocks.get(0).id()));
    }

    /** The shape of the socket that the cursor is in, if it is in one. */
    public Optional<Shape> wantedShape() {
        return canvas.selection()
                .cursor()
                .flatMap(spot -> site(spot).flatMap(site -> {
                    if (spot instanceof Spot.Control control) {
                        return socket(site.block(), control.key()).map(Socket::takes);
                    }
                    return Optional.of(Joining.shapeOf(site.block())).filter(Shape::isValue);
                }));
    }

    private Optional<Place> placeFor(List<Block> blocks) {
        Shape shape = Joining.shapeOf(blocks.get(0));
        return canvas.selection()
                .cursor()
                .filter(spot -> shape != Shape.HAT)
                .flatMap(spot -> site(spot)
                        .flatMap(site -> shape.isValue() ? forValue(spot, site, shape) : forStatement(spot, site)));
    }

    /** The socket at the cursor; failing that, the nearest one round it that has the right shape. */
    private Optional<Place> forValue(Spot spot, BlockTree.Site site, Shape shape) {
        Block block = site.block();
        if (spot instanceof Spot.Gap) {
            return Optional.empty();
        }
        Optional<Socket> atCursor =
                spot instanceof Spot.Control control ? socket(block, control.key()) : Optional.empty();
        if (atCursor.filter(socket -> socket.takes() == shape).isEmpty()
                && site.isInSocket()
                && Joining.shapeOf(block) == shape) {
            return Optional.of(site.place());
        }
        return atCursor.or(() -> Joining.slots(block, Socket.class)
                        .filter(socket ->
                                socket.takes() == shape && socket.plugged(block).isEmpty())
                        .findFirst())
                .map(socket -> new Place.InSocket(block.id(), socket.key()));
    }

    /** Below the statement at the cursor; from the heading of a C whose mouth is empty, into that mouth. */
    private Optional<Place> forStatement(Spot spot, BlockTree.Site site) {
        if (spot instanceof Spot.Gap gap) {
            return Optional.of(gap.place());
        }
        Optional<Place> mouth = new Route(canvas.sheet())
                .byLine(spot, 1)
                .filter(next -> !(spot instanceof Spot.Whole) || site.isInSocket())
                .flatMap(next -> next instanceof Spot.Gap gap && gap.place() instanceof Place.InMouth place
                        ? Optional.of(place)
                        : Optional.empty());
        return mouth.or(() -> Stream.concat(site.holders().stream(), Stream.of(site.block()))
                .filter(block -> !Joining.shapeOf(block).isValue())
                .reduce((outer, inner) -> inner)
                .map(statement -> new Place.Below(statement.id())));
    }

    private Optional<BlockTree.Site> site(Spot spot) {
        return BlockTree.find(canvas.document().project(), spot.block());
    }

    private static Optional<Socket> socket(Block block, String key) {
        return Joining.slots(block, Socket.class)
                .filter(socket -> socket.key().equals(key))
                .findFirst();
    }
}
