package dev.woodgrain.blocks.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.edit.OptionEdits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayfieldTest {
    private static final String SOLID = "X".repeat(Playfield.WIDTH);
    private static final String BLANK = ".".repeat(Playfield.WIDTH);
    private static final Options DPC_PLUS = Options.DEFAULT.with(draft -> draft.kernel = Kernel.DPC_PLUS);

    @Test
    void coloursAndResolutionsAreKeptInTheFile(@TempDir Path folder) throws IOException {
        Project project = Project.EMPTY
                .withOptions(DPC_PLUS.with(draft -> {
                    draft.playfieldRows = 44;
                    draft.rowHeight = 6;
                }))
                .withAssets(List.of(striped(4)
                        .withColours(List.of(2, 4))
                        .withBackgroundColours(List.of(1, 2, 3, 4, 5, 6, 7, 8))
                        .withOwnRows(List.of(11, 22, 44, 88))));

        ProjectFiles.write(project, folder.resolve("game.woodgrain"));

        assertThat(ProjectFiles.read(folder.resolve("game.woodgrain"))).isEqualTo(project);
    }

    @Test
    void theLastRowShowsAtEveryResolutionAndNoRowBeyondIt() {
        for (int rows = 1; rows < PlayfieldGrid.DPC_PLUS_LINES; rows++) {
            int wanted = rows;
            PlayfieldGrid grid = PlayfieldGrid.of(DPC_PLUS.with(draft -> draft.playfieldRows = wanted));

            assertThat(grid.rowAt(grid.bottom() - 1)).as("of %d rows", rows).isEqualTo(rows - 1);
        }
    }

    @Test
    void theStandardKernelHasMoreThanElevenRowsOnlyWithASuperchip() {
        Options fine = Options.DEFAULT.with(draft -> draft.playfieldRows = 23);

        assertThat(PlayfieldGrid.of(fine)).isEqualTo(new PlayfieldGrid(23, 4, 1));
        assertThat(PlayfieldGrid.of(fine.with(draft -> draft.superchip = Options.Superchip.NEVER)))
                .isEqualTo(new PlayfieldGrid(11, 8, 1));
    }

    @Test
    void leavingDpcPlusFitsAPlayfieldToTheCoarserRows() {
        List<String> halves = Stream.of(SOLID, BLANK)
                .flatMap(row -> Collections.nCopies(22, row).stream())
                .toList();
        Project project = Project.EMPTY
                .withOptions(DPC_PLUS.with(draft -> {
                    draft.playfieldRows = 44;
                    draft.superchip = Options.Superchip.NEVER;
                }))
                .withAssets(List.of(striped(1).withPicture(new Picture(halves)).withColours(List.of(2, 4))));

        Playfield converted = OptionEdits.switchTo(Kernel.STANDARD)
                .applyTo(project)
                .assets(Playfield.class)
                .get(0);

        assertThat(converted.picture().rows()).hasSize(11).startsWith(SOLID).endsWith(BLANK);
        assertThat(converted.picture().rows()).filteredOn(SOLID::equals).hasSize(5);
        assertThat(converted.colours()).containsExactly(2, 2, 2, 2, 2, 4, 4, 4, 4, 4, 4);
    }

    @Test
    void paddingAddsBlankRowsInTheLastColourAndNeverCrops() {
        Playfield playfield = striped(2).withColours(List.of(2, 4));

        assertThat(playfield.paddedTo(3).picture().rows()).containsExactly(SOLID, BLANK, BLANK);
        assertThat(playfield.paddedTo(3).colours()).containsExactly(2, 4, 4);
        assertThat(playfield.paddedTo(1)).isEqualTo(playfield);
    }

    private static Playfield striped(int rows) {
        return new Playfield(
                Id.fresh(),
                "stripes",
                new Picture(IntStream.range(0, rows)
                        .mapToObj(row -> row % 2 == 0 ? SOLID : BLANK)
                        .toList()));
    }
}
