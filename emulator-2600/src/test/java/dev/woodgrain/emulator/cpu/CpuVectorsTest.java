package dev.woodgrain.emulator.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.woodgrain.peers.Peer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Runs the SingleStepTests vectors (Thomas Harte and others), which give every bus cycle of one instruction. */
class CpuVectorsTest {
    @Test
    void everyOpcodeMakesTheRecordedBusCyclesAndResult() throws IOException {
        Path folder = Peer.REFERENCE.require().resolve("cpu-6502");
        ObjectMapper json = new ObjectMapper();
        for (int opcode = 0; opcode < 256; opcode++) {
            JsonNode vectors = json.readTree(folder.resolve(HexFormat.of().toHexDigits((byte) opcode) + ".json")
                    .toFile());
            assertThat(vectors).isNotEmpty();
            vectors.forEach(CpuVectorsTest::check);
        }
    }

    private static void check(JsonNode vector) {
        JsonNode before = vector.get("initial");
        JsonNode after = vector.get("final");
        FlatMemory memory = new FlatMemory(ram(before), new ArrayList<>());
        Cpu cpu = new Cpu(memory, before.get("pc").asInt());
        Registers r = cpu.registers();
        r.stack = before.get("s").asInt();
        r.a = before.get("a").asInt();
        r.x = before.get("x").asInt();
        r.y = before.get("y").asInt();
        r.setStatus(before.get("p").asInt());
        List<String> cycles = new ArrayList<>();
        vector.get("cycles")
                .forEach(cycle -> cycles.add(cycle.get(2).asText() + " " + cycle.get(0) + " " + cycle.get(1)));

        do {
            cpu.step();
        } while (cpu.jammedAt().isPresent() && memory.cycles().size() < cycles.size());

        String name = vector.get("name").asText();
        assertThat(memory.cycles()).as(name).isEqualTo(cycles);
        assertThat(memory.bytes()).as(name).isEqualTo(ram(after));
        assertThat(List.of(r.pc, r.stack, r.a, r.x, r.y))
                .as(name)
                .isEqualTo(Stream.of("pc", "s", "a", "x", "y")
                        .map(key -> after.get(key).asInt())
                        .toList());
        assertThat(r.status()).as(name).isEqualTo(after.get("p").asInt() & ~Registers.BREAK);
    }

    private static Map<Integer, Integer> ram(JsonNode state) {
        Map<Integer, Integer> bytes = new HashMap<>();
        state.get("ram")
                .forEach(cell -> bytes.put(cell.get(0).asInt(), cell.get(1).asInt()));
        return bytes;
    }

    private record FlatMemory(Map<Integer, Integer> bytes, List<String> cycles) implements Bus {
        @Override
        public int read(int address) {
            int value = bytes.getOrDefault(address, 0);
            cycles.add("read " + address + " " + value);
            return value;
        }

        @Override
        public void write(int address, int value) {
            cycles.add("write " + address + " " + value);
            bytes.put(address, value);
        }
    }
}
