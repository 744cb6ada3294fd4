package dev.woodgrain.ide.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.CommentBlocks;
import dev.woodgrain.blocks.catalogue.Wording;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.vcsgm.Imported;
import dev.woodgrain.codegen.Builder;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every block type of VCS Game Maker, in {@code blocks.txt}: what it is there, and below that how it reads here. */
class ImportedBlocksTest {
    private static final String CALLED = " | subroutine_define NAME=sub DO{ score_set VALUE:1 }"
            + " | function_define NAME=fun DO{ function_return VALUE( function_param_get INDEX=2 ) }";

    /** A paragraph of the file is one game. Its first line is its options. */
    static Stream<String> games() {
        return Stream.of(Vcsgm.resource("blocks.txt").split("\\R\\R"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("games")
    void eachBlockBecomesItsEqual(String paragraph) {
        List<String[]> lines = Stream.of(paragraph.strip().split("\\R(?! )"))
                .skip(1)
                .map(pair -> pair.split("\\R +"))
                .toList();
        String blocks = lines.stream()
                .map(line -> "event_comment_wrapper TEXT=line DO{ " + line[0] + " }")
                .collect(Collectors.joining(" ; ", "", CALLED));
        String options = "configuration: {romSize: 32k, enablePfColors: true, enableSpriteColors: true, "
                + paragraph.lines().findFirst().orElseThrow() + "}\n";

        Imported imported = Vcsgm.read(blocks, options + Vcsgm.ASSETS);

        Project project = imported.project();
        List<String> read = project.allBlocks().stream()
                .filter(block -> CommentBlocks.TEXT.stored(block).equals("line"))
                .map(group -> words(CommentBlocks.DO.in(group), project))
                .toList();
        assertThat(read)
                .containsExactlyElementsOf(lines.stream().map(line -> line[1]).toList());
        assertThat(imported.findings()).isEmpty();
        assertThat(Builder.build(project).rom()).isPresent();
    }

    private static String words(List<Block> blocks, Project project) {
        return blocks.stream()
                .map(block -> Wording.of(block, project)
                        + block.bodies().values().stream()
                                .map(body -> " { " + words(body, project) + " }")
                                .collect(Collectors.joining()))
                .collect(Collectors.joining("; "));
    }
}
