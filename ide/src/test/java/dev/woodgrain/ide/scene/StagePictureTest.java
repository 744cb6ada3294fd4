package dev.woodgrain.ide.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Actor;
import dev.woodgrain.blocks.project.Actor.Part;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.UnknownCartridgeException;
import dev.woodgrain.ide.document.Trial;
import dev.woodgrain.ide.pixel.Pixel;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StagePictureTest {
    private static final int SCENES = 5;
    private static final int WALLS = Playfield.FIRST_COLOUR;

    @ParameterizedTest
    @CsvSource({
        "STANDARD, 11, false",
        "STANDARD, 11, true",
        "STANDARD, 31, false",
        "STANDARD, 7, false",
        "DPC_PLUS, 11, false",
        "DPC_PLUS, 44, true"
    })
    void theStageShowsWhatTheConsoleDoesPixelForPixel(Kernel kernel, int rows, boolean coloured) throws Exception {
        Random random = new Random(rows);
        Options options = Options.DEFAULT.with(draft -> {
            draft.kernel = kernel;
            draft.playfieldRows = rows;
        });
        Playfield walls = Playfield.bordered("walls", options)
                .withColours(IntStream.range(0, coloured ? rows : 0)
                        .mapToObj(row -> (WALLS + 16 * row) % 256)
                        .toList());
        Project starter = Names.add(
                Project.EMPTY
                        .withOptions(options)
                        .withAssets(List.copyOf(StarterProject.create().assets(Animation.class))),
                walls);
        for (int count = 0; count < SCENES; count++) {
            // Where rows change colour, the ball's changes in mid-line, which the stage does not show.
            Scene scene = coloured ? randomScene(starter, random).without(Part.BALL) : randomScene(starter, random);
            Project project = Names.add(starter, scene);
            StagePicture stage = new StagePicture(scene, project);
            Frame frame = played(Trial.game(project, new Scenes().trial(scene, project)));

            int top = IntStream.range(0, frame.height())
                    .filter(row -> IntStream.range(0, Frame.WIDTH).anyMatch(x -> frame.colourAt(x, row) == WALLS))
                    .findFirst()
                    .orElseThrow();
            List<String> differences = IntStream.range(0, Frame.WIDTH * stage.lines())
                    .mapToObj(index -> new Pixel(index % Frame.WIDTH, index / Frame.WIDTH))
                    .filter(at -> stage.colourAt(at.x(), at.y()) != frame.colourAt(at.x(), top + at.y()))
                    .map(at -> at + " is " + frame.colourAt(at.x(), top + at.y()) + ", not "
                            + stage.colourAt(at.x(), at.y()))
                    .limit(12)
                    .toList();
            assertThat(differences).as("%s", scene).isEmpty();
        }
    }

    private static Scene randomScene(Project project, Random random) {
        Scene scene = new Scenes().create(Id.fresh(), "random", project);
        List<Animation> animations = project.assets(Animation.class);
        for (Part part : List.of(Part.PLAYER_0, Part.PLAYER_1, Part.MISSILE_0, Part.MISSILE_1, Part.BALL)) {
            scene = scene.with(Actor.at(part, random.nextInt(160), random.nextInt(240))
                    .with(draft -> {
                        draft.size = OptionalInt.of(part.isPlayer() ? random.nextInt(8) : 1 << random.nextInt(4));
                        draft.height = 1 + random.nextInt(12);
                        draft.flipped = random.nextBoolean();
                        draft.hidden = random.nextInt(8) == 0;
                        if (part.isPlayer()) {
                            draft.animation = Optional.of(animations
                                    .get(random.nextInt(animations.size()))
                                    .id());
                            draft.colour = OptionalInt.of(0x16 + 16 * random.nextInt(15));
                        }
                    }));
        }
        return scene;
    }

    private static Frame played(Project project) throws UnknownCartridgeException {
        Console console = Console.of(Builder.build(project).rom().orElseThrow());
        for (int shown = 0; shown < 2; ) {
            shown += console.runFrame().endedWithVsync() ? 1 : 0;
        }
        return console.runFrame();
    }
}
