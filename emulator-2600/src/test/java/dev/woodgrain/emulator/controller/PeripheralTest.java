package dev.woodgrain.emulator.controller;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.emulator.riot.Riot;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PeripheralTest {
    private static final int SWCHA = 0x280;
    private static final int SWACNT = 0x281;

    /** Listens on pin 1, and holds pin 2 low until cycle 500, as a speech chip does while it is busy. */
    private record SerialDevice(List<String> heard) implements Peripheral {
        @Override
        public void drive(int levels, long cycle) {
            heard.add((levels & 1) + " at " + cycle);
        }

        @Override
        public int pins(long cycle) {
            return cycle < 500 ? 0b1101 : ALL_PINS_HIGH;
        }
    }

    @Test
    void aDeviceHearsEachEdgeWithItsCycleAndCanAnswer() {
        SerialDevice device = new SerialDevice(new ArrayList<>());
        Socket right = new Socket(1_000_000);
        right.plug(device, 0);
        Riot riot = new Riot(new Socket(1_000_000), right);

        riot.write(SWACNT, 0x01, 100);
        riot.write(SWCHA, 0xF0, 130);
        riot.write(SWACNT, 0x00, 162);

        assertThat(device.heard()).containsExactly("1 at 0", "0 at 100", "1 at 162");
        assertThat(List.of(riot.read(SWCHA, 499), riot.read(SWCHA, 500))).containsExactly(0xFD, 0xFF);
    }
}
