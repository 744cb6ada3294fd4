package dev.woodgrain.ide.debug;

import dev.woodgrain.codegen.assembler.cpu.Opcode;
import dev.woodgrain.emulator.board.Insides;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The instructions that the processor is about to run, with the program's names for their addresses. */
public final class Disassembly {
    /**
     * One instruction.
     *
     * @param label empty if it has none
     * @param begins the block or line that starts here
     */
    public record Row(int address, String label, String instruction, Optional<Source> begins) {}

    private static final int CARTRIDGE_LINE = 0x1000;
    private static final int TIA_READS = 0x0E;

    private final GameMap map;
    private final Map<Integer, List<String>> names = new HashMap<>();

    public Disassembly(GameMap map) {
        this.map = map;
        map.program().sizes().variables().forEach((address, own) -> names.put(address, new ArrayList<>(own)));
        map.program().symbols().forEach((name, value) -> {
            // Below the RAM, only the registers have names in capitals; the rest are constants.
            if (value >= 0x80 || name.matches("[A-Z][A-Z0-9]{2,}")) {
                names.computeIfAbsent(value, first -> new ArrayList<>()).add(name);
            }
        });
    }

    /** So many, or fewer at the end of the bank. */
    public List<Row> from(Insides insides, int count) {
        List<Row> rows = new ArrayList<>();
        int address = insides.cpu().pc();
        while (rows.size() < count && (address & CARTRIDGE_LINE) != 0 && ((address + 2) & CARTRIDGE_LINE) != 0) {
            Opcode opcode = Opcode.of(insides.read(Insides.placeOf(address)));
            int low = insides.read(Insides.placeOf(address + 1));
            int word = low | insides.read(Insides.placeOf(address + 2)) << Byte.SIZE;
            int romByte = map.byteAt(insides.bank(), address);
            Optional<Source> begins = IntStream.of(map.linesAt(romByte))
                    .filter(line -> map.begins(line, romByte))
                    .mapToObj(map::begunBy)
                    .flatMap(List::stream)
                    .findFirst();
            String operand = switch (opcode.mode()) {
                case IMPLIED -> "";
                case IMMEDIATE -> hex(low);
                case RELATIVE -> nameOf(address + 2 + (byte) low, opcode);
                default -> nameOf(opcode.size() == 2 ? low : word, opcode);
            };
            rows.add(new Row(
                    address,
                    names.getOrDefault(address, List.of("")).get(0),
                    (opcode.mnemonic().text() + " " + opcode.mode().format(operand)).strip(),
                    begins));
            address += opcode.size();
        }
        return rows;
    }

    /** The first addresses of the TIA are one register when read and another when written. */
    private String nameOf(int address, Opcode opcode) {
        boolean writes = opcode.mnemonic().text().startsWith("st");
        return names.getOrDefault(address, List.of()).stream()
                .filter(name -> address >= TIA_READS || name.matches("(CX[MPB]|INPT).*") != writes)
                .findFirst()
                .orElse(hex(address));
    }

    private static String hex(int value) {
        return String.format(Locale.ROOT, value > 0xFF ? "$%04X" : "$%02X", value);
    }
}
