package dev.woodgrain.blocks.edit;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.edit.BlockTree.Site;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Shape;
import dev.woodgrain.blocks.type.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules by which blocks connect, and the edit that connects them. */
public final class Joining {
    private Joining() {}

    /**
     * A project with blocks put in.
     *
     * @param pushedOut the value that was in the socket, if the newcomer had no room for it. It is in no stack
     */
    public record Joined(Project project, Optional<Block> pushedOut) {}

    /** A block of an unknown type is handled as a statement. */
    public static Shape shapeOf(Block block) {
        return Catalogue.typeOf(block).map(BlockType::shape).orElse(Shape.STATEMENT);
    }

    /** The first mouth of a lone C-shaped block, if it is empty and so could go round other blocks. */
    public static Optional<Body> openMouth(List<Block> blocks) {
        Block block = blocks.get(0);
        return slots(block, Body.class)
                .findFirst()
                .filter(body -> blocks.size() == 1
                        && body.in(block).isEmpty()
                        && !block.marks().collapsed());
    }

    /** Why the blocks cannot go there; empty if they can. */
    public static Optional<Misfit> misfit(Project project, Place place, List<Block> blocks) {
        if (!(place instanceof Place.Joint joint)) {
            return Optional.empty();
        }
        return BlockTree.find(project, joint.block())
                .map(site -> shapeMisfit(site, joint, blocks).or(() -> depthMisfit(site, joint, blocks)))
                .orElse(Optional.of(Misfit.NO_SUCH_PLACE));
    }

    /** Puts blocks at a place where they fit. */
    public static Joined join(Project project, Place place, List<Block> blocks) {
        if (place instanceof Place.OnCanvas spot) {
            List<Stack> stacks = new ArrayList<>(project.stacks());
            stacks.add(new Stack(spot.x(), spot.y(), blocks));
            return new Joined(project.withStacks(stacks), Optional.empty());
        }
        Site site = BlockTree.find(project, ((Place.Joint) place).block()).orElseThrow();
        if (place instanceof Place.InSocket socket) {
            return plug(project, site.block(), socket.key(), blocks.get(0));
        }
        return new Joined(insert(project, site, place, blocks), Optional.empty());
    }

    private static Project insert(Project project, Site site, Place place, List<Block> blocks) {
        if (place instanceof Place.InMouth mouth) {
            List<Block> body = Stream.concat(blocks.stream(), site.block().body(mouth.key()).stream())
                    .toList();
            return BlockTree.change(project, mouth.block(), block -> block.withBody(mouth.key(), body));
        }
        if (place instanceof Place.Around) {
            Block wrapper =
                    blocks.get(0).withBody(openMouth(blocks).orElseThrow().key(), site.rest());
            return BlockTree.splice(project, site, site.index(), site.siblings().size(), List.of(wrapper));
        }
        int index = place instanceof Place.Below ? site.index() + 1 : site.index();
        return BlockTree.splice(project, site, index, index, blocks);
    }

    private static Joined plug(Project project, Block holder, String key, Block value) {
        Optional<Block> old = holder.input(key);
        Optional<Block> merged = old.flatMap(inner -> takingIn(value, inner));
        return new Joined(
                BlockTree.change(project, holder.id(), block -> block.withInput(key, merged.orElse(value))),
                old.filter(inner -> merged.isEmpty()));
    }

    /** The newcomer with the old value in its first free socket of that shape. */
    private static Optional<Block> takingIn(Block newcomer, Block old) {
        return slots(newcomer, Socket.class)
                .filter(socket -> Catalogue.hasShape(old, socket.takes())
                        && socket.plugged(newcomer).isEmpty())
                .findFirst()
                .map(socket -> newcomer.withInput(socket.key(), old));
    }

    private static Optional<Misfit> shapeMisfit(Site site, Place.Joint joint, List<Block> blocks) {
        Shape first = shapeOf(blocks.get(0));
        if (joint instanceof Place.InSocket socket) {
            return slots(site.block(), Socket.class)
                    .filter(slot -> slot.key().equals(socket.key()))
                    .findFirst()
                    .map(slot -> socketMisfit(slot, first))
                    .orElse(Optional.of(Misfit.NO_SUCH_PLACE));
        }
        if (first.isValue()) {
            return Optional.of(Misfit.VALUE_IN_STACK);
        }
        if (!exists(site, joint, blocks)) {
            return Optional.of(Misfit.NO_SUCH_PLACE);
        }
        if (!first.joinsAbove() && !(joint instanceof Place.Above)) {
            return Optional.of(Misfit.HAT_NOT_ON_TOP);
        }
        boolean endsInCap = !shapeOf(blocks.get(blocks.size() - 1)).joinsBelow();
        return endsInCap && hasBlocksAfter(site, joint) ? Optional.of(Misfit.CAP_NOT_LAST) : Optional.empty();
    }

    private static Optional<Misfit> socketMisfit(Socket socket, Shape shape) {
        if (shape == socket.takes()) {
            return Optional.empty();
        }
        if (!shape.isValue()) {
            return Optional.of(Misfit.STATEMENT_IN_SOCKET);
        }
        return Optional.of(socket.takes() == Shape.TRUTH ? Misfit.NEEDS_TRUTH : Misfit.NEEDS_NUMBER);
    }

    private static boolean exists(Site site, Place.Joint joint, List<Block> blocks) {
        Shape there = shapeOf(site.block());
        if (joint instanceof Place.InMouth mouth) {
            return slots(site.block(), Body.class).anyMatch(body -> body.key().equals(mouth.key()));
        }
        if (site.isInSocket()) {
            return false;
        }
        if (joint instanceof Place.Below) {
            return there.joinsBelow();
        }
        return there.joinsAbove()
                && (joint instanceof Place.Above
                        ? site.isTop()
                        : openMouth(blocks).isPresent());
    }

    private static boolean hasBlocksAfter(Site site, Place.Joint joint) {
        if (joint instanceof Place.InMouth mouth) {
            return !site.block().body(mouth.key()).isEmpty();
        }
        return joint instanceof Place.Above
                || (joint instanceof Place.Below && site.rest().size() > 1);
    }

    private static Optional<Misfit> depthMisfit(Site site, Place.Joint joint, List<Block> blocks) {
        int depth = BlockTree.depth(blocks);
        if (joint instanceof Place.InSocket socket) {
            Block value = blocks.get(0);
            Block merged = site.block()
                    .input(socket.key())
                    .flatMap(old -> takingIn(value, old))
                    .orElse(value);
            depth = 1 + BlockTree.depth(List.of(merged));
        } else if (joint instanceof Place.InMouth) {
            depth++;
        } else if (joint instanceof Place.Around) {
            depth = Math.max(depth, 1 + BlockTree.depth(site.rest()));
        }
        return site.holders().size() + depth > Block.DEEPEST ? Optional.of(Misfit.TOO_DEEP) : Optional.empty();
    }

    /** The slots of one kind that a block shows. */
    public static <S> Stream<S> slots(Block block, Class<S> kind) {
        return Catalogue.typeOf(block).stream()
                .flatMap(type -> type.slots(block).stream())
                .filter(kind::isInstance)
                .map(kind::cast);
    }
}
