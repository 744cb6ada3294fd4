package dev.woodgrain.ide.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.woodgrain.blocks.catalogue.SoundBlocks;
import dev.woodgrain.blocks.project.Envelope;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.blocks.project.Waveform;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;

class SoundTabTest extends TabTest {
    @Test
    void aSoundIsMadeShapedByItsHandlesHeardAndBuiltIntoTheGame() {
        open(Project.EMPTY);
        showTab(TabKind.SOUND);
        Sound made = makeAsset(Sound.class);

        drag("#graph-volume-size").dropBy(-120, -25);
        assertThat(sound().tone().frames()).isLessThan(made.tone().frames());
        assertThat(sound().tone().volume()).isGreaterThan(made.tone().volume());
        undo();
        assertThat(sound()).isEqualTo(made);

        clickOn("#sound-envelope").drag("#graph-volume-attack").dropBy(70, 0);
        assertThat(sound().shaping()
                        .loudness()
                        .orElseThrow()
                        .stages()
                        .get(Envelope.ATTACK)
                        .frames())
                .isPositive();

        clickOn("#sound-sweep").clickOn("#graph-pitch-sweep").type(KeyCode.UP, 2);
        assertThat(sound().shaping().sweep().orElseThrow().end()).isEqualTo(3);

        fillIn("#sound-frames", "200");
        clickOn("#sound-play");
        waitUntil(
                "the play head moves",
                () -> lookup("#graph-volume .play-head").query().getTranslateX() > 40);

        startWith(SoundBlocks.PLAY_EFFECT.create(project()));
        waitUntil(
                "the game has the effect",
                () -> isBuilt()
                        && window.document()
                                .latestBuild()
                                .getValue()
                                .orElseThrow()
                                .build()
                                .basic()
                                .contains("data _EffectPitches"));
    }

    @Test
    void aSurpriseIsExportedAsSoundAndAsAFileThatAnotherGameImports() throws Exception {
        open(StarterProject.create());
        showTab(TabKind.SOUND);
        clickOn("#surprise-explosion");
        Sound bang = project().assets(Sound.class).get(0);
        assertThat(bang.name()).isEqualTo("coin");
        assertThat(bang.tone().waveform()).isEqualTo(Waveform.NOISE);

        Path wave = folder.resolve("bang.wav");
        user.willPick(wave);
        choose("#sound-files", "Export as WAV…");
        waitUntil("it is recorded", () -> Files.exists(wave));
        assertThat(AudioSystem.getAudioFileFormat(wave.toFile()).getFrameLength() / 800)
                .isCloseTo(bang.tone().frames(), within(2));

        user.willPick(folder.resolve("bang.wgsound"));
        choose("#sound-files", "Export this sound…");
        open(Project.EMPTY);
        showTab(TabKind.SOUND);
        makeAsset(Sound.class);
        user.willPick(folder.resolve("bang.wgsound"));
        choose("#sound-files", "Import sounds…");
        assertThat(project().assets(Sound.class)).hasSize(2).endsWith(bang);
    }

    private Sound sound() {
        return last(Sound.class);
    }
}
