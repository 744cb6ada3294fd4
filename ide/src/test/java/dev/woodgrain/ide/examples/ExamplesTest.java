package dev.woodgrain.ide.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Pictures;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.layout.Tidying;
import dev.woodgrain.peers.Peer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExamplesTest {
    @Test
    void everyFileIsOfferedUnderItsOwnTitle() {
        assertThat(ExampleGame.values())
                .hasSameSizeAs(Peer.ROOT.resolve("examples/games").toFile().list())
                .allSatisfy(game -> assertThat(game.read().options().title()).isEqualTo(game.title()));
        assertThat(ReadyStack.values())
                .hasSameSizeAs(Peer.ROOT.resolve("examples/stacks").toFile().list())
                .allSatisfy(example -> assertThat(
                                example.clipping().project().options().title())
                        .isEqualTo(example.title()));
    }

    @Test
    void noStackLiesOnAnother() {
        Stream.concat(
                        Stream.of(ExampleGame.values()).map(ExampleGame::read),
                        Stream.of(ReadyStack.values())
                                .map(example -> example.clipping().project()))
                .forEach(ExamplesTest::assertApart);
    }

    @Test
    void everyAssetThatABlockOfAGameNamesHasAThumbnail() {
        Project game = ExampleGame.CATCH_THE_COIN_DELUXE.read();

        assertThat(game.allBlocks().stream()
                        .flatMap(block -> Names.in(block, game).stream())
                        .filter(Asset.class::isInstance))
                .hasAtLeastOneElementOfType(Sound.class)
                .hasAtLeastOneElementOfType(Song.class)
                .allMatch(asset -> Pictures.of(asset, game).isPresent());
    }

    private static void assertApart(Project project) {
        List<Area> taken = new ArrayList<>();
        project.stacks().forEach(stack -> {
            Area area = Tidying.areaOf(stack, project, Ruler.ESTIMATE);
            assertThat(taken).as(project.options().title()).noneMatch(area::overlaps);
            taken.add(area);
        });
    }
}
