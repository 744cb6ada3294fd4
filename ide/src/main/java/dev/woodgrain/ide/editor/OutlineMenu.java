package dev.woodgrain.ide.editor;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.blocks.catalogue.CommentBlocks;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.search.Reading;
import dev.woodgrain.blocks.type.Shape;
import dev.woodgrain.ide.canvas.BlockCanvas;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.layout.Sizes;
import dev.woodgrain.ide.layout.Spot;
import dev.woodgrain.ide.overlay.Menus;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** A list of the project's events, subroutines and functions, each of which leads to its stack. */
final class OutlineMenu {
    private static final double WIDTH = 380;

    private OutlineMenu() {}

    static void show(Workbench bench) {
        List<Stack> stacks = bench.project().stacksInReadingOrder();
        List<MenuItem> events = stacks.stream()
                .filter(stack -> !definesSubroutine(stack))
                .flatMap(stack -> Catalogue.hasShape(stack.top(), Shape.HAT)
                        ? Stream.of(item(bench, stack.top(), comment(stack), "mdi2f-flag-variant"))
                        : stack.blocks().stream()
                                .filter(block -> Catalogue.hasShape(block, Shape.LISTENER))
                                .map(block -> item(bench, block, "", "mdi2f-flash")))
                .toList();
        List<MenuItem> subroutines = stacks.stream()
                .filter(OutlineMenu::definesSubroutine)
                .map(stack -> item(
                        bench,
                        stack.top(),
                        "",
                        SubroutineBlocks.DEFINE.isTypeOf(stack.top()) ? "mdi2p-puzzle" : "mdi2f-function"))
                .sorted(Comparator.comparing(MenuItem::getText, String.CASE_INSENSITIVE_ORDER))
                .toList();
        List<MenuItem> items = new ArrayList<>(events);
        if (!events.isEmpty() && !subroutines.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        items.addAll(subroutines);
        if (items.isEmpty()) {
            bench.overlay().say(Words.of("canvas.no-outline"));
        } else {
            Area view = Overlay.areaOf(bench.canvas());
            Menus.show(bench.overlay(), items, Math.max(view.x(), view.right() - WIDTH), view.y() + Sizes.SPINE, 0);
        }
    }

    /** Tells apart the stacks for one event. */
    private static String comment(Stack stack) {
        return stack.blocks().stream()
                .skip(1)
                .limit(1)
                .filter(block -> Catalogue.categoryOf(block).equals(Optional.of(Category.COMMENTS)))
                .map(CommentBlocks.TEXT::stored)
                .findFirst()
                .orElse("");
    }

    private static MenuItem item(Workbench bench, Block block, String comment, String icon) {
        String heading = Reading.heading(block, bench.project());
        String label = Ruler.shorten(comment.isEmpty() ? heading : heading + " · " + comment, Menus.LONGEST_NAME);
        return Menus.item(label, icon, () -> {
            BlockCanvas canvas = bench.canvas();
            canvas.areaOf(new Spot.Whole(block.id()))
                    .ifPresent(area -> canvas.camera().set(canvas.camera().get().startingAt(area)));
            canvas.reveal(block.id());
            canvas.requestFocus();
        });
    }

    private static boolean definesSubroutine(Stack stack) {
        return Subroutine.isDefinition(stack.top());
    }
}
