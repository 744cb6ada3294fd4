package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Variable;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Passes blocks to their rules, keeps those that have none, and collects the game's variables. */
final class Translator {
    /** What the type of a block that is only kept starts with. Woodgrain has no block of such a type. */
    private static final String KEPT = "vcsgm.";

    /** The fields that hold words, and the ticks that the rules know. A later release may have more. */
    private static final Set<String> KNOWN_FIELDS = Set.of("""
            TEXT NAME VAR TRIGGER BOOL LOOP ORIGIN RESTART THROTTLE PFCHECK EVENSPEED DIRECTIONS16 FINE EDGES MANUAL
            SPREAD AXIS MULTI WALLS LAND BOX STOPATEDGE COLORS PFCOLORS BKCOLORS WHOLE STOP HOLD START_AT_END FOREVER
            CLEAR""".split("\\s+"));

    private final Stock stock;
    private final Workspace workspace;
    private final Definitions definitions;
    private final Census census;
    private final Additions additions = new Additions();
    private final StandIns standIns = new StandIns();
    private final Map<String, Variable> variables = new LinkedHashMap<>();

    /** Whether players 0 and 1 have row colours, each worked out once. */
    private final List<Boolean> rowColours;

    /** A rule may give up after the blocks inside it are done, and those are then kept, not done again. */
    private final IdentityHashMap<Original, List<Block>> done = new IdentityHashMap<>();

    Translator(Stock stock, Workspace workspace) {
        this.stock = stock;
        this.workspace = workspace;
        definitions = new Definitions(workspace);
        workspace.variables().values().forEach(this::variable);
        census = new Census(workspace, stock.scenes().all());
        rowColours = List.of(hasRowColours(0), hasRowColours(1));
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

    Census census() {
        return census;
    }

    Additions additions() {
        return additions;
    }

    StandIns standIns() {
        return standIns;
    }

    /** The sprites that can be on the screen. Players 0 and 1 always were, unless a wide picture took both. */
    List<Sprite> shown() {
        return Sprite.ALL.stream()
                .filter(sprite -> census.names(sprite)
                        || sprite == Sprite.PLAYER_0
                        || (sprite == Sprite.PLAYER_1 && !stock.animations().takeBothPlayers()))
                .filter(sprite ->
                        (stock.options().isDpcPlus() || sprite.kernelNeed().isEmpty()) && !cannotDraw(sprite))
                .toList();
    }

    /** Where the kernel had no time for everything, it was a missile that went. */
    boolean cannotDraw(Sprite sprite) {
        if (stock.options().isDpcPlus()) {
            return false;
        }
        return switch (sprite) {
            case MISSILE_0 -> rowColours.get(0) || !stock.options().blankLines();
            case MISSILE_1 -> rowColours.contains(true);
            default -> false;
        };
    }

    private boolean hasRowColours(int player) {
        return !census.with("sprite_player_rainbow_colors", "PLAYER", player).isEmpty()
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
        return additions.after(List.copyOf(variables.values()));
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
            Rules.Rule rule = Rules.of(from.block().type())
                    .orElseThrow(() -> new NoEqual("Woodgrain has no block that does this."));
            Draft draft = PoolRules.forWholePool(from).orElseGet(() -> rule.apply(from));
            from.block().fields().keySet().stream()
                    .sorted()
                    .forEach(field -> draft.differs(
                            !KNOWN_FIELDS.contains(field) && from.isTicked(field, false),
                            "Its tick " + field + " has no equal, and is off."));
            return draft.blocks();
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
                .map(mouth -> Statements.group("What the block above held", from.body(mouth))
                        .withMarks(new Block.Marks("", true, false)));
        return Stream.concat(Stream.of(Imported.leftOut(kept, block.type() + settings + ". " + reason)), groups)
                .toList();
    }
}
