package dev.woodgrain.ide.inspector;

import dev.woodgrain.emulator.cpu.Cpu;
import dev.woodgrain.ide.debug.Chips;
import dev.woodgrain.ide.debug.Disassembly;
import dev.woodgrain.ide.debug.GameMap;
import dev.woodgrain.ide.debug.Sight;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** For experts: the processor and the beam, the instructions that come next, the RAM and the TIA. */
final class ChipsPage implements InspectorPage {
    private static final String FLAGS = "NV-BDIZC";
    private static final int BYTES_IN_A_ROW = 16;
    private static final int REGISTERS_IN_A_ROW = 4;
    private static final int PIXELS_IN_A_CYCLE = 3;
    private static final int PIXELS_OF_BLANK = 68;

    /** By address. Those that only strobe hold nothing, and are dashes. */
    private static final List<String> TIA = List.of(("VSYNC VBLANK - - NUSIZ0 NUSIZ1 COLUP0 COLUP1 COLUPF COLUBK CTRLPF"
                    + " REFP0 REFP1 PF0 PF1 PF2 - - - - - AUDC0 AUDC1 AUDF0 AUDF1 AUDV0 AUDV1 GRP0 GRP1 ENAM0 ENAM1"
                    + " ENABL HMP0 HMP1 HMM0 HMM1 HMBL VDELP0 VDELP1 VDELBL RESMP0 RESMP1")
            .split(" "));

    private final Label processor = text("processor");
    private final Label ahead = text("disassembly");
    private final Label ram = text("ram");
    private final Label tia = text("tia");
    private final HBox page;

    ChipsPage() {
        ScrollPane code = new ScrollPane(new VBox(processor, ahead));
        code.setFitToWidth(true);
        code.setPrefWidth(0);
        code.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        HBox.setHgrow(code, Priority.ALWAYS);
        ScrollPane memory = new ScrollPane(new VBox(ram, tia));
        memory.getStyleClass().add("memory");
        page = new HBox(code, memory);
        page.getStyleClass().add("chips");
    }

    @Override
    public Node node() {
        return page;
    }

    @Override
    public void show(Sight sight) {
        sight.chips().ifPresent(chips -> {
            processor.setText(processorOf(chips));
            ahead.setText(
                    chips.ahead().stream().map(row -> lineOf(row, sight.map())).collect(Collectors.joining("\n")));
            ram.setText(ramOf(chips));
            tia.setText(tiaOf(chips));
        });
    }

    private static String processorOf(Chips chips) {
        Cpu.State cpu = chips.cpu();
        String flags = IntStream.range(0, FLAGS.length())
                .mapToObj(i -> (cpu.status() << i & 0x80) == 0 ? "·" : FLAGS.substring(i, i + 1))
                .collect(Collectors.joining());
        return String.format(
                        Locale.ROOT,
                        "PC %04X  A %02X  X %02X  Y %02X  SP %02X  %s\n",
                        cpu.pc(),
                        cpu.a(),
                        cpu.x(),
                        cpu.y(),
                        cpu.stack(),
                        flags)
                + Words.of(
                        "chips.beam",
                        chips.bank(),
                        chips.scanline(),
                        chips.cycle(),
                        chips.cycle() * PIXELS_IN_A_CYCLE - PIXELS_OF_BLANK);
    }

    private static String lineOf(Disassembly.Row row, GameMap map) {
        return row.begins()
                        .map(source -> "; " + Links.nameOf(source, map) + "\n")
                        .orElse("")
                + (row.label().isEmpty() ? "" : row.label() + "\n")
                + String.format(Locale.ROOT, "  %04X  %s", row.address(), row.instruction());
    }

    private static String ramOf(Chips chips) {
        List<String> bytes = chips.ram().stream()
                .map(value -> String.format(Locale.ROOT, "%02X", value))
                .toList();
        return IntStream.iterate(0, first -> first < bytes.size(), first -> first + BYTES_IN_A_ROW)
                .mapToObj(first -> String.format(Locale.ROOT, "$%02X  ", Chips.FIRST_OF_RAM + first)
                        + String.join(" ", bytes.subList(first, first + BYTES_IN_A_ROW)))
                .collect(Collectors.joining("\n"));
    }

    private static String tiaOf(Chips chips) {
        List<String> registers = IntStream.range(0, TIA.size())
                .filter(address -> !TIA.get(address).equals("-"))
                .mapToObj(address -> String.format(
                        Locale.ROOT, "%-6s %02X", TIA.get(address), chips.tia().get(address)))
                .toList();
        return IntStream.iterate(0, first -> first < registers.size(), first -> first + REGISTERS_IN_A_ROW)
                .mapToObj(first -> String.join(
                        "     ", registers.subList(first, Math.min(registers.size(), first + REGISTERS_IN_A_ROW))))
                .collect(Collectors.joining("\n"));
    }

    private static Label text(String id) {
        Label label = new Label();
        label.setId("chips-" + id);
        label.setMinHeight(Region.USE_PREF_SIZE);
        label.setTextOverrun(OverrunStyle.CLIP);
        return label;
    }
}
