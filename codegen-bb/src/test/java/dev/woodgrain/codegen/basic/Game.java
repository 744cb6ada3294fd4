package dev.woodgrain.codegen.basic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.codegen.source.SourceFolder;
import dev.woodgrain.codegen.source.SourceText;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Options;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.emulator.UnknownCartridgeException;

/** A Basic program, built and switched on, for tests to read its variables. */
final class Game {
    private static final int MOST_FRAMES_WITHOUT_VSYNC = 60;

    private final CompiledProgram program;
    private final Console console;

    private Game(CompiledProgram program) {
        this.program = program;
        try {
            this.console = Console.of(program.rom(), Options.AUTOMATIC.withTv(Tv.NTSC));
        } catch (UnknownCartridgeException e) {
            throw new AssertionError(e);
        }
    }

    static Compilation compile(String text) {
        return BasicCompiler.compile(new SourceText("game.bas", text), SourceFolder.EMPTY, CompileOptions.DEFAULT);
    }

    static Game of(String text) {
        return of(compile(text));
    }

    static Game of(String text, CompileOptions options) {
        return of(BasicCompiler.compile(new SourceText("game.bas", text), SourceFolder.EMPTY, options));
    }

    static Game of(Compilation compilation) {
        assertThat(compilation.errors()).isEmpty();
        return new Game(compilation.program().orElseThrow());
    }

    CompiledProgram program() {
        return program;
    }

    /** Plays on until the program has reached its next {@code drawscreen}. */
    Game nextDrawscreen() {
        for (int i = 0; i < MOST_FRAMES_WITHOUT_VSYNC; i++) {
            if (console.runFrame().endedWithVsync()) {
                return this;
            }
        }
        throw new AssertionError("The program never reached drawscreen. " + console.fault());
    }

    int peek(int address) {
        return console.peek(address);
    }

    /** What was last written to one of the TIA's registers. */
    int register(String name) {
        return console.insides().register(program.symbols().get(name));
    }

    int variable(String name) {
        return peek(program.symbols().get(name));
    }

    /** The six digits. */
    int score() {
        int address = program.symbols().get("score");
        return Integer.parseInt(Integer.toHexString(peek(address) << 16 | peek(address + 1) << 8 | peek(address + 2)));
    }
}
