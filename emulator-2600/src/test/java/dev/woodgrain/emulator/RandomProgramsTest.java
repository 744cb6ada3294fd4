package dev.woodgrain.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the TIA and the ARM to checksums of Stella's recordings, so that they are tested where there is no Stella. */
class RandomProgramsTest {
    static List<Arguments> recordings() {
        return List.of(
                Arguments.of(new Session(RandomPrograms.tiaWrites(1), 30), "a4391d6c"),
                Arguments.of(new Session(RandomPrograms.tiaWrites(2), 30), "e7ed0b0f"),
                Arguments.of(new Session(RandomPrograms.tiaWrites(3), 30), "f94c283e"),
                Arguments.of(new Session(RandomPrograms.thumbCode(1), 10), "ed2bf283"),
                Arguments.of(new Session(RandomPrograms.thumbCode(2), 10), "bb0e7f88"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("recordings")
    void ourFramesHaveTheRecordedChecksum(Session session, String checksum) throws Exception {
        assertThat(Session.checksum(session.ours())).isEqualTo(checksum);
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("recordings")
    void theRecordedChecksumIsStellas(Session session, String checksum, @TempDir Path folder) throws Exception {
        assertThat(Session.checksum(session.assertAgreesWithStella(folder))).isEqualTo(checksum);
    }
}
