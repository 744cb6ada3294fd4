package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.file.FormatFault;
import dev.woodgrain.blocks.project.About;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.blocks.project.Television;
import java.util.Set;
import java.util.function.Consumer;

/** The Options and Project tabs. Those options that were only about size or speed have nothing to become. */
final class Configuration {
    /** A DPC+ playfield's rows were shared out over this many lines, of which the kernel draws fewer. */
    static final int DPC_PLUS_LINES = 192;

    private static final int USUAL_SUPERCHIP_ROWS = 24;

    private Configuration() {}

    static Options read(Yaml from, Consumer<String> remarks) {
        String kernel = from.get("kernel").word();
        if (kernel.equals("pxe") || (isDpcPlus(from) && from.isOn("pxe"))) {
            throw new FormatFault("This project is for the PXE kernel, which Woodgrain does not have. "
                    + "Switch it to DPC+ or the standard kernel in VCS Game Maker, and save it again.");
        }
        if (!Set.of("", "standard", "dpcplus").contains(kernel)) {
            throw from.get("kernel").fault("is “" + kernel + "”, a kernel that Woodgrain does not have");
        }
        if (!Set.of("", "normal").contains(from.get("scoreLayout").word())) {
            remarks.accept("The two scores stand side by side with no gap between them.");
        }
        return Options.DEFAULT.with(options -> {
            options.title = from.get("projectTitle").text();
            options.author = from.get("projectDeveloper").text();
            options.about = new About(
                    from.get("projectVersion").text(),
                    false,
                    from.get("projectWebsite").text(),
                    from.get("projectEmail").text(),
                    from.get("projectDescription").text());
            options.television = television(from.get("tvStandard"));
            options.longRandom = from.get("enableRand16").isOn(true);
            options.muted = from.isOn("muteAllAudio");
            options.score = score(from);
            if (isDpcPlus(from)) {
                options.kernel = Kernel.DPC_PLUS;
                options.playfieldRows = rowsOnDpcPlus(resolution(from));
            } else {
                readStandard(from, options, remarks);
            }
        });
    }

    static int resolution(Yaml from) {
        int ofSuperchip = from.get("pfres").number(USUAL_SUPERCHIP_ROWS, 1, PlayfieldGrid.MOST_SUPERCHIP_ROWS + 1);
        if (isDpcPlus(from)) {
            int usual = from.isOn("enableSuperchip") ? ofSuperchip : PlayfieldGrid.USUAL_ROWS + 1;
            return from.get("dpcPlusPfres").number(usual, 1, DPC_PLUS_LINES);
        }
        return from.isOn("enableSuperchip") ? ofSuperchip : PlayfieldGrid.USUAL_ROWS;
    }

    /** How many of so many rows are in sight, if each keeps its height. */
    static int rowsOnDpcPlus(int resolution) {
        return Math.round((float) resolution * PlayfieldGrid.DPC_PLUS_LINES / DPC_PLUS_LINES);
    }

    private static boolean isDpcPlus(Yaml from) {
        return from.get("kernel").word().equals("dpcplus");
    }

    private static void readStandard(Yaml from, Options.Draft options, Consumer<String> remarks) {
        options.blankLines = from.get("showBlankLines").isOn(true);
        if (from.isOn("enablePfRowHeight")) {
            options.rowHeight = from.get("pfrowheight").number(8, 1, PlayfieldGrid.MOST_STANDARD_UNITS);
        }
        if (from.isOn("enableSuperchip")) {
            options.superchip = Options.Superchip.ALWAYS;
            options.playfieldRows = Math.max(1, resolution(from) - 1);
        }
        String size = from.get("romSize").word();
        options.cartridge = switch (size) {
            case "2k" -> Options.Cartridge.K2;
            case "", "4k" -> Options.Cartridge.K4;
            case "8k" -> Options.Cartridge.K8;
            case "16k" -> Options.Cartridge.K16;
            case "32k" -> Options.Cartridge.K32;
            default -> {
                remarks.accept("Woodgrain has no " + size + " cartridge, so it picks the size.");
                yield Options.Cartridge.AUTOMATIC;
            }
        };
    }

    private static Television television(Yaml standard) {
        return switch (standard.word()) {
            case "", "ntsc" -> Television.NTSC;
            case "pal", "pal50" -> Television.PAL;
            case "pal60" -> Television.PAL60;
            default -> throw standard.fault("should be ntsc, pal or pal60");
        };
    }

    private static Options.Score score(Yaml from) {
        if (from.isOn("enableCycleScore")) {
            return Options.Score.SPARE_CYCLES;
        }
        if (from.isOn("enableScanlinesDebug")) {
            return Options.Score.SPARE_LINES;
        }
        return from.get("showScore").isOn(true) ? Options.Score.POINTS : Options.Score.NOTHING;
    }
}
