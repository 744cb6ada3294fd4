package dev.woodgrain.emulator.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaveformsTest {
    @ParameterizedTest
    @CsvSource({
        "0, 1, 0",
        "1, 15, 8",
        "2, 465, 16",
        "3, 465, 128",
        "4, 2, 2",
        "5, 2, 2",
        "6, 31, 2",
        "7, 31, 16",
        "8, 511, 256",
        "9, 31, 16",
        "10, 31, 2",
        "11, 1, 0",
        "12, 6, 2",
        "13, 6, 2",
        "14, 93, 2",
        "15, 93, 16"
    })
    void eachWaveformHasItsPeriodAndItsEdges(int audc, int period, int edges) {
        boolean[] wave = Waveforms.of(audc);

        assertThat(wave).hasSize(period);
        assertThat(IntStream.range(0, period).filter(i -> wave[i] != wave[(i + 1) % period]))
                .hasSize(edges);
    }
}
