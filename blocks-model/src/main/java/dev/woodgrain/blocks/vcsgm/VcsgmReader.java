package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.file.FormatFault;
import dev.woodgrain.blocks.project.Project;
import java.io.IOException;
import java.io.InputStream;

/** Reads a {@code .vcsgm} file, of the original VCS Game Maker or of its fork. */
public final class VcsgmReader {
    public static final int MOST_BYTES = 16 << 20;

    private static final String TYPE = "VCS Game Maker Project";
    private static final int VERSION = 1;

    private VcsgmReader() {}

    /**
     * The same file always gives the same project. Its stacks are in the order in which they run, and have yet to be
     * spread out.
     *
     * @throws FormatFault if it is not a project that can be imported
     */
    public static Imported read(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw new FormatFault("This file is larger than " + (MOST_BYTES >> 20) + " MB, the limit for an import.");
        }
        Yaml file = YamlReader.read(bytes);
        if (!file.get("type").word().equalsIgnoreCase(TYPE)) {
            throw new FormatFault("This file is not a project of VCS Game Maker: it has no “type: " + TYPE + "”.");
        }
        if (file.get("format-version").number(VERSION, 0, Integer.MAX_VALUE) > VERSION) {
            throw new FormatFault("This project is in a later format of VCS Game Maker than format " + VERSION
                    + ", which is the one that Woodgrain reads.");
        }
        Stock stock = new Stock(file);
        Workspace workspace = TitleLoop.rearranged(WorkspaceReader.read(file.get("blockly-workspace")))
                .after("gameplay_update", SceneRules.calls(stock));
        Project project = Stacks.of(new Translator(stock, workspace));
        return new Imported(project, stock.remarks());
    }
}
