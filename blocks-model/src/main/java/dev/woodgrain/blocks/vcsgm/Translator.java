package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.CommentBlocks;
import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Passes blocks to their rules, keeps those that have none, and collects the variables and functions they need. */
final class Translator {
    /** What the type of a block that is only kept starts with. Woodgrain has no block of such a type. */
    private static final String KEPT = "vcsgm.";

    private final Stock stock;
    private final Workspace workspace;
    private final Definitions definitions;
    private final Set<String> usedTypes = new HashSet<>();
    private final Map<String, Variable> variables = new LinkedHashMap<>();
    private final List<List<Block>> addedFunctions = new ArrayList<>();

    /** A rule may give up after the blocks inside it are done, and those are then kept, not done again. */
    private final IdentityHashMap<Original, List<Block>> done = new IdentityHashMap<>();

    Translator(Stock stock, Workspace workspace) {
        this.stock = stock;
        this.workspace = workspace;
        definitions = new Definitions(workspace);
        workspace.variables().values().forEach(this::variable);
        workspace.chains().stream()
                .flatMap(List::stream)
                .forEach(top -> top.forEachEnabled(block -> usedTypes.add(block.type() + " " + block.field("PLAYER"))));
    }

    Stock stock() {
        return stock;
    }

    Workspace workspace() {
        return workspace;
    }

    Definitions definitions() {
        return definitions;
    }

    /** Whether the game has a block whose type, followed by a space and its player, starts so. */
    boolean uses(String start) {
        return usedTypes.stream().anyMatch(type -> type.startsWith(start));
    }

    /** Where the kernel had no time for everything, it was a missile that went. */
    boolean cannotDraw(Sprite sprite) {
        if (stock.options().isDpcPlus()) {
            return false;
        }
        return switch (sprite) {
            case MISSILE_0 -> hasRowColours(0) || !stock.options().blankLines();
            case MISSILE_1 -> hasRowColours(0) || hasRowColours(1);
            default -> false;
        };
    }

    private boolean hasRowColours(int player) {
        return uses("sprite_player_rainbow_colors " + player)
                || stock.animations().of(Sprite.PLAYERS.get(player)).stream().anyMatch(Animation::hasRowColours);
    }

    /** The variable with this id or name, which is made if there is none. Names are alike in any case of letters. */
    Variable variable(String idOrName) {
        String name = workspace.variables().getOrDefault(idOrName, idOrName);
        return variables.computeIfAbsent(
                name.toLowerCase(Locale.ROOT),
                key -> new Variable(new Id("v" + (variables.size() + 1)), name, Variable.Kind.NUMBER, 1));
    }

    boolean hasVariable(String idOrName) {
        return workspace.variables().containsKey(idOrName) || variables.containsKey(idOrName.toLowerCase(Locale.ROOT));
    }

    List<Variable> variables() {
        return List.copyOf(variables.values());
    }

    List<List<Block>> addedFunctions() {
        return List.copyOf(addedFunctions);
    }

    /** Events and definitions are left out: each is a stack of its own, wherever it lay. */
    List<Block> statements(List<Source> chain) {
        return chain.stream()
                .filter(from -> !Definitions.isTop(from.block()))
                .flatMap(from -> translate(from).stream())
                .toList();
    }

    Block value(Source from) {
        return translate(from).get(0);
    }

    /** A condition in a round socket counted as 1 or 0. Here that takes a function. */
    Block asNumber(Block value) {
        if (!Catalogue.hasShape(value, Shape.TRUTH)) {
            return value;
        }
        if (Sums.fixedTruth(value).isPresent()) {
            return Sums.of(Sums.fixedTruth(value).orElseThrow() ? 1 : 0);
        }
        int number = addedFunctions.size() + 1;
        Subroutine function = new Subroutine(new Id("t" + number), "1 if true " + number, true, List.of());
        Block one = Sums.with(Block.of(SubroutineBlocks.RETURN_VALUE.id()), SubroutineBlocks.VALUE, Sums.of(1));
        Block test = Block.of(LogicBlocks.IF.id())
                .withInput(LogicBlocks.CONDITION.key(), value)
                .withBody(LogicBlocks.THEN.key(), List.of(one));
        addedFunctions.add(List.of(Names.definition(function), test));
        return SubroutineBlocks.FUNCTION.pointedAt(function, Block.of(SubroutineBlocks.RESULT.id()));
    }

    List<Block> translate(Source from) {
        List<Block> blocks = done.get(from.block());
        if (blocks == null) {
            blocks = new ArrayList<>(byRule(from));
            // The note goes on the first; the others are only disabled with it.
            Block.Marks marks = from.block().marks();
            blocks.replaceAll(block -> Imported.marked(block, new Block.Marks("", marks.disabled(), false)));
            blocks.set(0, Imported.marked(blocks.get(0), marks));
            done.put(from.block(), blocks);
        }
        return blocks;
    }

    private static List<Block> byRule(Source from) {
        try {
            return Rules.of(from.block().type())
                    .orElseThrow(() -> new NoEqual("Woodgrain has no block that does this."))
                    .apply(from)
                    .blocks();
        } catch (NoEqual reason) {
            return kept(from, String.valueOf(reason.getMessage()));
        }
    }

    /** The canvas cannot open a block of an unknown type, so what its mouths held goes in groups below it. */
    private static List<Block> kept(Source from, String reason) {
        Original block = from.block();
        Map<String, String> fields = new TreeMap<>(block.fields());
        Map<String, Block> inputs = new TreeMap<>();
        for (String socket : block.values().keySet()) {
            Block value = from.value(socket).orElseThrow();
            Sums.fixed(value)
                    .ifPresentOrElse(
                            number -> fields.put(socket, Integer.toString(number)), () -> inputs.put(socket, value));
        }
        Block kept = new Block(Id.fresh(), KEPT + block.type(), fields, inputs, Map.of(), Block.Marks.NONE);
        String settings = fields.isEmpty() ? "" : " " + fields;
        Stream<Block> groups = block.bodies().keySet().stream()
                .filter(mouth -> !from.body(mouth).isEmpty())
                .map(mouth -> from.to(CommentBlocks.GROUP)
                        .set(CommentBlocks.TEXT, "What the block above held")
                        .put(CommentBlocks.DO, from.body(mouth))
                        .block()
                        .withMarks(new Block.Marks("", true, false)));
        return Stream.concat(Stream.of(Imported.leftOut(kept, block.type() + settings + ". " + reason)), groups)
                .toList();
    }
}
