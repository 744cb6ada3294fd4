package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.file.FormatFault;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.type.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Sorts a workspace's blocks into stacks, in the order in which they ran. */
final class Stacks {
    /** What the blocks that lie under no event run under. */
    private static final Original LOOSE = Original.event("gameplay_update", List.of());

    private final Translator game;
    private final List<List<Block>> loose = new ArrayList<>();
    private final List<List<Block>> headed = new ArrayList<>();
    private int lastId;

    private Stacks(Translator game) {
        this.game = game;
    }

    static Project of(Translator game) {
        return new Stacks(game).project();
    }

    private Project project() {
        for (List<Original> chain : game.workspace().chains()) {
            addLoose(chain);
            chain.forEach(block -> addHeaded(block, false));
        }
        Source anywhere = source(LOOSE, LOOSE);
        List<List<Block>> scenes = SceneRules.stacks(anywhere);
        List<List<Block>> updates = game.additions().updates(this::hasUpdate);
        // Loose blocks ran before the events for the same moment.
        List<List<Block>> all = Stream.of(
                        PowerOn.stacks(anywhere),
                        updates,
                        scenes,
                        loose,
                        headed,
                        game.additions().definitions())
                .flatMap(List::stream)
                .toList();
        List<Stack> stacks = new ArrayList<>();
        for (List<Block> blocks : all) {
            if (BlockTree.depth(blocks) > Block.DEEPEST) {
                throw FormatFault.tooDeep();
            }
            stacks.add(new Stack(0, stacks.size(), numbered(blocks)));
        }
        Project project = game.stock().project().withVariables(game.variables()).withStacks(stacks);
        return game.census().uses(TextRules.SHOW) ? Titles.withText(project) : project;
    }

    private boolean hasUpdate(EventBlocks.State state) {
        return state == EventBlocks.State.GAMEPLAY
                || headed.stream()
                        .anyMatch(stack -> EventBlocks.ON.isTypeOf(stack.get(0))
                                && EventBlocks.EVENT.is(stack.get(0), state.update())
                                && Catalogue.built(new Stack(0, 0, stack)).size() > 1);
    }

    private void addLoose(List<Original> chain) {
        List<Block> blocks = game.statements(
                chain.stream().map(block -> source(block, LOOSE)).toList());
        if (blocks.isEmpty()) {
            return;
        }
        boolean isValue = Catalogue.typeOf(blocks.get(0))
                .filter(type -> type.shape().isValue())
                .isPresent();
        Stream<Block> hat = isValue ? Stream.empty() : game.translate(source(LOOSE, LOOSE)).stream();
        loose.add(Stream.concat(hat, blocks.stream()).toList());
    }

    private void addHeaded(Original block, boolean inDisabled) {
        boolean disabled = inDisabled || block.marks().disabled();
        if (Definitions.isTop(block)) {
            Source top = source(block, block);
            Block hat = Imported.marked(game.value(top), new Block.Marks("", disabled, false));
            headed.add(
                    Catalogue.hasShape(hat, Shape.HAT)
                            ? Stream.concat(Stream.of(hat), top.body("DO").stream())
                                    .toList()
                            : List.of(hat));
        }
        block.bodies().values().forEach(body -> body.forEach(inner -> addHeaded(inner, disabled)));
    }

    private Source source(Original block, Original top) {
        return new Source(block, Optional.empty(), top, game);
    }

    private List<Block> numbered(List<Block> blocks) {
        return blocks.stream().map(this::numbered).toList();
    }

    /** The file's own ids can be missing or repeated. A definition keeps the one that its calls have. */
    private Block numbered(Block block) {
        Id id = Subroutine.isDefinition(block) ? block.id() : new Id("b" + ++lastId);
        Map<String, Block> inputs = new TreeMap<>(block.inputs());
        inputs.replaceAll((socket, value) -> numbered(value));
        Map<String, List<Block>> bodies = new TreeMap<>(block.bodies());
        bodies.replaceAll((mouth, body) -> numbered(body));
        return new Block(id, block.type(), block.fields(), inputs, bodies, block.marks());
    }
}
