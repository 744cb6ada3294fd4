package dev.woodgrain.codegen.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.generator.SourceMap;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Controls;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.Options;
import dev.woodgrain.emulator.Port;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.emulator.UnknownCartridgeException;
import dev.woodgrain.peers.Peer;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Builds a project and plays its ROM. Every frame must have 262 scanlines, or 312 on PAL. If {@code $bB} names a batari
 * Basic installation, its build of the exported text plays alongside, and must have the same variables and play area.
 *
 * <p>After a frame the variables are as the update that followed the picture left them, and the sprites have already
 * moved by themselves for the next.
 */
public final class Playthrough {
    private static final int CARTRIDGE = 0x1000;
    private static final int ZERO_PAGE = 0x100;
    private static final int FIRST_LINE = 23;
    private static final int LINE_OF_Y_0 = 34;
    private static final int LAST_LINE_OF_PLAY_AREA = 211;
    private static final int LONGEST_START = 6000;

    private final Project project;
    private final Build build;
    private final List<Console> consoles = new ArrayList<>();
    private final Map<String, Integer> symbols;
    private final Tv tv;
    private final Consumer<Console> equip;
    private Controls controls = Controls.AT_REST;
    private Frame frame;
    private int frames;
    private boolean mayOverrun;

    private Playthrough(
            Project project, Build build, List<byte[]> roms, Controller controller, Consumer<Console> equip) {
        this.equip = equip;
        this.project = project;
        this.build = build;
        tv = Tv.valueOf(project.options().builtFor().name());
        symbols = build.compiled().orElseThrow().symbols();
        roms.forEach(rom -> consoles.add(switchOn(rom, controller)));
    }

    /** Switches the console on, and plays the first frame. */
    public static Playthrough of(Project project, Controller controller) {
        return of(project, controller, console -> {});
    }

    /** The same, with more plugged in first. Our own build's console is equipped before stock's. */
    public static Playthrough of(Project project, Controller controller, Consumer<Console> equip) {
        Played.note(project);
        Build build = Builder.build(project);
        return new Playthrough(project, build, romsOf(build), controller, equip).play(1);
    }

    /**
     * For blocks that take longer than a frame. A game that looks at the console's timer then takes more frames in
     * stock's slower code, so that build is a play-through of its own, after ours.
     */
    public static List<Playthrough> ignoringTime(Project project, Build build) {
        List<byte[]> roms = romsOf(build);
        List<List<byte[]>> sides =
                build.basic().contains("INTIM") ? roms.stream().map(List::of).toList() : List.of(roms);
        return sides.stream()
                .map(side -> {
                    Playthrough game = new Playthrough(project, build, side, Controller.JOYSTICK, console -> {});
                    game.mayOverrun = true;
                    return game.play(1);
                })
                .toList();
    }

    private static List<byte[]> romsOf(Build build) {
        assertThat(build.rom())
                .as("the ROM, given %s%n%s", build.diagnostics(), build.basic())
                .isPresent();
        byte[] ours = build.rom().orElseThrow();
        return Peer.BB.find().isPresent() && !build.basic().contains("too large for batari Basic")
                ? List.of(ours, StockBasic.build(build.basic()))
                : List.of(ours);
    }

    private Console switchOn(byte[] rom, Controller controller) {
        try {
            Console console = Console.of(rom, Options.AUTOMATIC.withTv(tv).withControllers(controller));
            equip.accept(console);
            nextPicture(console);
            return console;
        } catch (UnknownCartridgeException e) {
            throw new AssertionError(e);
        }
    }

    private static Frame nextPicture(Console console) {
        for (int tries = 0; tries < LONGEST_START; tries++) {
            Frame next = console.runFrame();
            assertThat(console.fault()).isEmpty();
            if (next.endedWithVsync()) {
                return next;
            }
        }
        throw new AssertionError("The game has stopped drawing pictures.");
    }

    public Playthrough play(int count) {
        for (int played = 0; played < count; played++) {
            frames++;
            consoles.forEach(console -> console.setControls(controls));
            frame = nextPicture(consoles.get(0));
            assertThat(mayOverrun || frame.scanlines() == tv.scanlines())
                    .as("frame %d has %d lines", frames, frame.scanlines())
                    .isTrue();
            consoles.stream().skip(1).forEach(this::compareWith);
        }
        return this;
    }

    /** Returns how many frames it took. */
    public int playUntil(String description, int mostFrames, BooleanSupplier done) {
        int start = frames;
        while (!done.getAsBoolean()) {
            assertThat(frames - start).as("frames until %s", description).isLessThan(mostFrames);
            play(1);
        }
        return frames - start;
    }

    public Playthrough hold(Control control, boolean held) {
        controls = controls.with(control, held);
        return this;
    }

    /** Holds it for so many frames, and lets go. */
    public Playthrough press(Control control, int count) {
        return hold(control, true).play(count).hold(control, false);
    }

    public Playthrough turnPaddle(int paddle, int kilohms) {
        controls = controls.withPaddle(paddle, kilohms);
        return this;
    }

    public Playthrough plug(Controller controller) {
        consoles.forEach(console -> console.plug(Port.LEFT, controller));
        return this;
    }

    public Build build() {
        return build;
    }

    /** A flag is 0 or 1. */
    public int variable(String name) {
        SourceMap.Home home = homeOf(name);
        int value = peek(home.names().get(0), 0);
        if (home.bit().isPresent()) {
            return value >> home.bit().getAsInt() & 1;
        }
        return home.names().size() == 1 ? value : value + (peek(home.names().get(1), 0) << Byte.SIZE);
    }

    public int item(String list, int index) {
        return peek(homeOf(list).names().get(0), index);
    }

    /** Sets a number, or an item of a list, behind the game's back. */
    public void poke(String name, int index, int value) {
        int address = addressOf(homeOf(name).names().get(0)) + index;
        consoles.forEach(console -> console.insides().write(address, value));
    }

    public int xOf(Sprite sprite) {
        return peek(sprite.stored().replace("_", "") + "x", 0);
    }

    public int yOf(Sprite sprite) {
        return peek(sprite.stored().replace("_", "") + "y", 0);
    }

    public int score() {
        return Integer.parseInt(String.format("%02x%02x%02x", peek("score", 0), peek("score", 1), peek("score", 2)));
    }

    public Frame frame() {
        return frame;
    }

    /** The line just below a sprite's bottom row. A row is two lines high. */
    public static int lineOf(int y) {
        return LINE_OF_Y_0 + 2 * y;
    }

    /** The line counts from the end of VSYNC. */
    public int colourAt(int x, int line) {
        return frame.colourAt(x, line - FIRST_LINE);
    }

    /** The smallest box, in pixels and lines, that holds all of a colour in the play area; empty if there is none. */
    public Rectangle boxOf(int colour) {
        Rectangle box = new Rectangle(0, 0, -1, -1);
        for (int line = FIRST_LINE; line <= LAST_LINE_OF_PLAY_AREA; line++) {
            for (int x = 0; x < Frame.WIDTH; x++) {
                box = colourAt(x, line) == colour ? box.union(new Rectangle(x, line, 1, 1)) : box;
            }
        }
        return box;
    }

    /** How far the last frame's sound swung. */
    public int loudness() {
        short[] samples = new short[Frame.MAX_SAMPLES];
        int count = frame.copySamples(samples);
        IntSummaryStatistics range =
                IntStream.range(0, count).map(index -> samples[index]).summaryStatistics();
        return range.getMax() - range.getMin();
    }

    /** What a channel's registers hold for the next picture, as "AUDC/AUDF/AUDV", or a dot if it is silent. */
    public String sound(int channel) {
        return soundOf(consoles.get(0), channel);
    }

    /** That for so many frames, which it plays. Frames that are alike are given once, as in "4/15/8*3 .*2". */
    public String listen(int channel, int count) {
        List<String> runs = new ArrayList<>();
        for (int left = count; left > 0; ) {
            String heard = sound(channel);
            int length = 0;
            for (; left > 0 && sound(channel).equals(heard); left--, length++) {
                play(1);
            }
            runs.add(length == 1 ? heard : heard + "*" + length);
        }
        return String.join(" ", runs);
    }

    private static String soundOf(Console console, int channel) {
        int volume = console.soundRegister(4 + channel);
        return volume == 0
                ? "."
                : console.soundRegister(channel) + "/" + console.soundRegister(2 + channel) + "/" + volume;
    }

    private void compareWith(Console stock) {
        Frame other = nextPicture(stock);
        assertThat(mayOverrun || other.scanlines() == tv.scanlines())
                .as("stock's frame %d has %d lines", frames, other.scanlines())
                .isTrue();
        for (Variable variable : project.variables()) {
            Stream.ofNullable(build.sourceMap().variables().get(variable.id()))
                    .flatMap(home -> home.names().stream())
                    .forEach(name -> compareBytes(stock, name, variable.length()));
        }
        compareBytes(stock, "score", 3);
        assertThat(soundOf(stock, 0) + " " + soundOf(stock, 1))
                .as("the sound in stock's frame %d", frames)
                .isEqualTo(sound(0) + " " + sound(1));
        // Stock's DPC+ kernel masks player 0's very first picture with a byte that it has not set yet.
        boolean isSound = frames > 1 || !project.options().isDpcPlus();
        if (isSound && frame.scanlines() == tv.scanlines() && other.scanlines() == tv.scanlines()) {
            // Only the kernels' own score differs, by its font.
            int lines =
                    build.basic().contains("const noscore") ? frame.height() : LAST_LINE_OF_PLAY_AREA - FIRST_LINE + 1;
            int pixels = lines * Frame.WIDTH;
            assertThat(Arrays.mismatch(picture(other, pixels), picture(frame, pixels)))
                    .as("the first pixel that differs in stock's frame %d", frames)
                    .isEqualTo(-1);
        }
    }

    private void compareBytes(Console stock, String name, int count) {
        for (int index = 0; index < count; index++) {
            assertThat(peek(stock, name, index))
                    .as("%s in stock's frame %d of%n%s", name, frames, build.basic())
                    .isEqualTo(peek(name, index));
        }
    }

    private static byte[] picture(Frame shown, int pixels) {
        byte[] all = new byte[shown.height() * Frame.WIDTH];
        shown.copyPicture(all);
        return Arrays.copyOf(all, pixels);
    }

    private SourceMap.Home homeOf(String name) {
        Variable variable = project.variables().stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElseThrow();
        return Objects.requireNonNull(
                build.sourceMap().variables().get(variable.id()), name + " is not used by the game");
    }

    private int addressOf(String symbol) {
        return Objects.requireNonNull(symbols.get(symbol), symbol);
    }

    /** A byte by its name in the Basic. */
    public int peek(String symbol, int offset) {
        return peek(consoles.get(0), symbol, offset);
    }

    private int peek(Console console, String symbol, int offset) {
        int address = addressOf(symbol) + offset;
        return address >= ZERO_PAGE && address < CARTRIDGE ? console.peekDisplayRam(address) : console.peek(address);
    }
}
