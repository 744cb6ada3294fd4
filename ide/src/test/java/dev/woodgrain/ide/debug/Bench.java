package dev.woodgrain.ide.debug;

import static dev.woodgrain.codegen.play.Blocks.block;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Controls;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.Options;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.emulator.UnknownCartridgeException;
import dev.woodgrain.ide.files.Game;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A game under the debugger, played by a test. */
final class Bench {
    private static final int MOST_FRAMES = 400;

    final GameMap map;
    final Debugger debugger;
    final List<Trouble> troubles = new ArrayList<>();
    Controls controls = Controls.AT_REST;
    private Frame picture;

    private Bench(GameMap map, Console console) {
        this.map = map;
        this.debugger = new Debugger(console, Optional.of(map), frame -> picture = frame);
    }

    static Bench of(Project project) {
        GameMap map = mapOf(new Game.Blocks(project));
        return new Bench(map, switchOn(map));
    }

    static Bench ofBasic(String text) {
        GameMap map = mapOf(new Game.Basic(text, Path.of("game.bas")));
        return new Bench(map, switchOn(map));
    }

    static Source at(Block block) {
        return new Source.OfBlock(block.id());
    }

    /** The edited game, going on from here. */
    Bench carriedInto(Project edited) {
        GameMap next = mapOf(new Game.Blocks(edited));
        Console console = switchOn(next);
        assertThat(CarryOver.into(console, next, debugger)).isEmpty();
        return new Bench(next, console);
    }

    Optional<Restart> restartFor(Project edited) {
        GameMap next = mapOf(new Game.Blocks(edited));
        return CarryOver.into(switchOn(next), next, debugger);
    }

    Bench play(int frames) {
        for (int i = 0; i < frames; i++) {
            assertThat(playOn()).as("a stop in frame %d", debugger.frame()).isEmpty();
        }
        return this;
    }

    Stop playToStop() {
        return IntStream.range(0, MOST_FRAMES)
                .mapToObj(i -> playOn())
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
    }

    Stop step(Debugger.Stride stride) {
        if (stride == Debugger.Stride.BLOCK && debugger.stepInPlace()) {
            return debugger.stop().orElseThrow();
        }
        debugger.stopAfter(stride);
        return playToStop();
    }

    Trouble playToTrouble() {
        for (int i = 0; i < MOST_FRAMES && troubles.isEmpty(); i++) {
            playOn();
        }
        assertThat(troubles).isNotEmpty();
        return troubles.get(0);
    }

    Watched watched(String name) {
        return Stream.concat(Variables.of(map).stream(), Variables.ofSprites(map).stream())
                .filter(variable -> variable.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    int value(String name) {
        return debugger.read(watched(name)).get(0);
    }

    byte[] picture() {
        byte[] pixels = new byte[Frame.WIDTH * picture.height()];
        picture.copyPicture(pixels);
        return pixels;
    }

    List<Integer> ram() {
        return IntStream.range(0x80, 0x100).mapToObj(debugger.console()::peek).toList();
    }

    private Optional<Stop> playOn() {
        debugger.play(controls, Controller.JOYSTICK);
        troubles.addAll(debugger.takeTroubles());
        return debugger.stop();
    }

    private static GameMap mapOf(Game game) {
        Build build = game.build();
        assertThat(build.rom()).as("the ROM, given %s", build.diagnostics()).isPresent();
        return new GameMap(game, build);
    }

    private static Console switchOn(GameMap map) {
        try {
            return Console.of(map.build().rom().orElseThrow(), Options.AUTOMATIC.withTv(Tv.NTSC));
        } catch (UnknownCartridgeException e) {
            throw new AssertionError(e);
        }
    }
}
