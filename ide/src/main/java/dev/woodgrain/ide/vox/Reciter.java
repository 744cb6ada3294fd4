package dev.woodgrain.ide.vox;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.speech.Script;
import dev.woodgrain.emulator.speech.SpeechChip;
import dev.woodgrain.ide.play.Devices;
import dev.woodgrain.ide.play.SamplePlayer;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;

/** Speaks in the editor, through the same chip as the game does. */
public final class Reciter {
    private final SamplePlayer player;

    public Reciter(Devices devices) {
        player = new SamplePlayer(devices.sound());
    }

    public void say(Block block, Project project) {
        say(() -> Script.codesOf(block, project));
    }

    /** The codes are worked out on the player's thread, since the dictionary takes a moment to load. */
    void say(Supplier<List<Integer>> codes) {
        Iterator<Supplier<List<Integer>>> phrase = List.of(codes).iterator();
        player.play(() -> phrase.hasNext() ? SpeechChip.recite(phrase.next().get()) : new short[0]);
    }
}
