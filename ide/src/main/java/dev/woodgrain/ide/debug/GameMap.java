package dev.woodgrain.ide.debug;

import dev.woodgrain.blocks.catalogue.EventBlocks.State;
import dev.woodgrain.blocks.catalogue.Wording;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.basic.CompiledProgram;
import dev.woodgrain.codegen.basic.LineMap;
import dev.woodgrain.codegen.basic.Sizes;
import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.generator.Anatomy;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.words.Words;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The way from the bytes of a ROM back to what the user made. Lines are those of the Basic; 0 stands for none. */
public final class GameMap {
    private static final int BANK_BYTES = 0x1000;
    private static final int[] NO_LINES = {};
    private static final Pattern LABEL = Pattern.compile("^\\w+");

    private final Game game;
    private final Build build;
    private final CompiledProgram program;
    private final Anatomy anatomy;
    private final Outline outline;
    private final List<String> basic;
    private final int addressMask;

    /** For each byte of each bank, the lines that it works for. */
    private final int[][] linesAt;

    /** For each line, the byte at which it begins, or -1. */
    private final int[] firstBytes;

    private final Map<Source, Integer> numbers = new LinkedHashMap<>();
    private final List<Source> sources;
    private final int[] sourceOfLine;
    private final BitSet worksForCaller = new BitSet();
    private final Map<Integer, List<Source>> beginnings = new HashMap<>();

    /** The build is of this game, and has a ROM. */
    public GameMap(Game game, Build build) {
        this.game = game;
        this.build = build;
        program = build.compiled().orElseThrow();
        anatomy = build.sourceMap().anatomy().get();
        outline = new Outline(project());
        basic = build.basic().lines().toList();
        addressMask = (symbol("ROM2k").isPresent() ? BANK_BYTES / 2 : BANK_BYTES) - 1;
        linesAt = new int[program.sizes().banks().size() * BANK_BYTES][];
        firstBytes = new int[basic.size() + 1];
        sourceOfLine = new int[basic.size() + 1];
        Arrays.fill(linesAt, NO_LINES);
        Arrays.fill(firstBytes, -1);
        program.lines().runs().forEach(this::add);
        program.lines().shared().forEach(this::add);
        findSources();
        sources = List.copyOf(numbers.keySet());
    }

    public Game game() {
        return game;
    }

    public Build build() {
        return build;
    }

    /** Empty for a hand-written program. */
    public Project project() {
        return game instanceof Game.Blocks blocks ? blocks.project() : Project.EMPTY;
    }

    /** A few words by which the user knows it. */
    public String nameOf(Source source) {
        if (source instanceof Source.OfBlock of) {
            return outline.block(of.block())
                    .map(block -> Wording.of(block, project()))
                    .orElse("");
        } else if (source instanceof Source.OfLine of) {
            return Words.of(
                    "debug.line",
                    of.line(),
                    of.line() > basic.size() ? "" : text(of.line()).strip());
        } else if (source instanceof Source.OfAsset of) {
            return Names.find(project(), of.asset()).map(Named::name).orElse("");
        } else if (source instanceof Source.OfVariable of) {
            return Names.find(project(), of.variable()).map(Named::name).orElse("");
        }
        return ((Source.OfFeature) source).name();
    }

    /** The top block of a block's stack, or the label that a line stands under. Anything else stands for itself. */
    public Source stackOf(Source source) {
        if (source instanceof Source.OfLine of) {
            return new Source.OfLine(IntStream.iterate(of.line(), line -> line > 0, line -> line - 1)
                    .filter(this::isLabel)
                    .findFirst()
                    .orElse(1));
        }
        return source instanceof Source.OfBlock of ? new Source.OfBlock(outline.topOf(of.block())) : source;
    }

    /** Whether the game can stop there. It cannot at a block or a line of which nothing is left in the ROM. */
    public boolean canStopAt(Source source) {
        return beginnings.values().stream().anyMatch(begun -> begun.contains(source));
    }

    /** How full each bank is. */
    public List<Sizes.Bank> banks() {
        return program.sizes().banks();
    }

    /** The line that does here what one does in another map of the same ROM. */
    int translate(int line, GameMap other) {
        int first = other.firstBytes[line];
        return first < 0
                ? 0
                : IntStream.of(linesAt[first])
                        .filter(same -> begins(same, first))
                        .findFirst()
                        .orElse(0);
    }

    Source translate(Source source, GameMap other) {
        return source instanceof Source.OfLine of
                ? new Source.OfLine(Math.max(1, translate(of.line(), other)))
                : source;
    }

    CompiledProgram program() {
        return program;
    }

    Anatomy anatomy() {
        return anatomy;
    }

    Outline outline() {
        return outline;
    }

    String text(int line) {
        return basic.get(line - 1);
    }

    /** Whether the Basic has a word. */
    boolean mentions(String word) {
        String text = build.basic();
        for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
            if (!isInAWord(text, at - 1) && !isInAWord(text, at + word.length())) {
                return true;
            }
        }
        return false;
    }

    OptionalInt symbol(String name) {
        Integer value = program.symbols().get(name);
        return value == null ? OptionalInt.empty() : OptionalInt.of(value);
    }

    /** The bank that an address of the program names, by its top three bits. */
    int bankOf(int address) {
        int first = symbol("game").orElse(address);
        return address / (2 * BANK_BYTES) - first / (2 * BANK_BYTES) + 1;
    }

    /** One number for a byte of the ROM. */
    int byteAt(int bank, int address) {
        return (bank - 1) * BANK_BYTES + (address & addressMask);
    }

    /** That of a label which the optimiser has kept as an entry point. */
    int addressOf(String label) {
        return symbol(Code.DOOR + label).orElseThrow();
    }

    int byteOf(String label) {
        return byteAt(bankOf(addressOf(label)), addressOf(label));
    }

    /** The byte at the top of each state's frame loop. */
    Map<Integer, State> tops() {
        Map<Integer, State> tops = new HashMap<>();
        anatomy.states().forEach((state, labels) -> tops.put(byteOf(labels.top()), state));
        return tops;
    }

    int[] linesAt(int romByte) {
        return linesAt[romByte];
    }

    boolean begins(int line, int romByte) {
        return firstBytes[line] == romByte;
    }

    /** The blocks, innermost first, or the line, that control enters when it comes to the start of a line. */
    List<Source> begunBy(int line) {
        return beginnings.getOrDefault(line, List.of());
    }

    /** Everything that cycles can be charged to. */
    List<Source> sources() {
        return sources;
    }

    /** The place in {@link #sources} of what a line is part of. */
    int sourceOf(int line) {
        return sourceOfLine[line];
    }

    /** Whether a line is in one of Woodgrain's routines that does a job for whoever calls it. */
    boolean worksForCaller(int line) {
        return worksForCaller.get(line);
    }

    private static boolean isInAWord(String text, int at) {
        return at >= 0 && at < text.length() && Character.isJavaIdentifierPart(text.charAt(at));
    }

    private boolean isLabel(int line) {
        Matcher label = LABEL.matcher(text(line));
        return label.find() && !label.group().equals("end");
    }

    private void add(LineMap.Run run) {
        int first = byteAt(run.bank(), run.address());
        if (firstBytes[run.basicLine()] < 0) {
            firstBytes[run.basicLine()] = first;
        }
        int[] alone = {run.basicLine()};
        for (int at = first; at < first + run.size(); at++) {
            linesAt[at] = linesAt[at].length == 0
                    ? alone
                    : IntStream.concat(IntStream.of(linesAt[at]), IntStream.of(alone))
                            .toArray();
        }
    }

    private void findSources() {
        sourceOfLine[0] = number(new Source.OfFeature(Words.of("debug.start-up")));
        String routine = Words.of("debug.start-up");
        String section = "";
        List<Id> entered = List.of();
        Set<Integer> foldedCalls = new TreeSet<>(program.lines().foldedCalls().values());
        for (int line = 1; line <= basic.size(); line++) {
            Optional<Id> block = build.sourceMap().blockAt(line);
            routine = anatomy.routines().getOrDefault(line, routine);
            section = block.isPresent() || anatomy.routines().containsKey(line)
                    ? ""
                    : anatomy.sections().getOrDefault(line, section);
            Source source = game instanceof Game.Basic
                    ? new Source.OfLine(line)
                    : block.isPresent()
                            ? new Source.OfBlock(block.get())
                            : new Source.OfFeature(section.isEmpty() ? routine : section);
            sourceOfLine[line] = number(source);
            worksForCaller.set(line, source instanceof Source.OfFeature && section.isEmpty());
            boolean runs = firstBytes[line] >= 0 || foldedCalls.contains(line);
            if (runs && source instanceof Source.OfLine) {
                beginnings.put(line, List.of(source));
            } else if (runs && block.isPresent()) {
                entered = begin(line, entered);
            }
        }
        foldedCalls.stream().filter(call -> firstBytes[call] < 0).forEach(this::beginWithItsSubroutine);
    }

    /** A call that the optimiser has left no bytes of begins at the first byte of what it calls. */
    private void beginWithItsSubroutine(int call) {
        List<Source> begun = Objects.requireNonNullElse(beginnings.remove(call), List.of());
        firstLineCalledFrom(call)
                .ifPresent(first -> beginnings.merge(
                        first,
                        begun,
                        (inner, outer) ->
                                Stream.concat(inner.stream(), outer.stream()).toList()));
    }

    private Optional<Integer> firstLineCalledFrom(int call) {
        return program.lines().foldedCalls().entrySet().stream()
                .filter(folded -> folded.getValue() == call && folded.getKey() != call)
                .map(Map.Entry::getKey)
                .sorted()
                .flatMap(line -> firstBytes[line] >= 0 ? Stream.of(line) : firstLineCalledFrom(line).stream())
                .findFirst();
    }

    /** Notes the blocks that a line is the first of, and gives all those that it lies within. */
    private List<Id> begin(int line, List<Id> entered) {
        List<Id> within = Objects.requireNonNull(build.sourceMap().blocks().get(line)).stream()
                .flatMap(block -> outline.outwardsFrom(block).stream())
                .distinct()
                .toList();
        List<Source> begun = within.stream()
                .filter(block -> !entered.contains(block))
                .<Source>map(Source.OfBlock::new)
                .toList();
        if (!begun.isEmpty()) {
            beginnings.put(line, begun);
        }
        return within;
    }

    private int number(Source source) {
        return numbers.computeIfAbsent(source, first -> numbers.size());
    }
}
