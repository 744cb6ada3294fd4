package dev.woodgrain.ide.pixel;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.files.GameFiles;
import dev.woodgrain.ide.words.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where each frame of a sheet is.
 *
 * @param durations how long each stays, or none
 */
record Cutting(List<Cut> cuts, List<Integer> durations) {
    private static final double FRAMES_IN_A_MILLISECOND = 0.06;

    /** What Aseprite wrote beside a sheet, in a JSON file of the same name; empty if there is none. */
    static Optional<Cutting> beside(Path sheet) throws FileFault {
        Path file = sheet.resolveSibling(FileKind.stem(sheet) + ".json");
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        List<Cut> cuts = new ArrayList<>();
        List<Integer> durations = new ArrayList<>();
        // The frames are a list or an object, as the user chose, and read the same either way.
        for (JsonNode frame : parse(file).path("frames")) {
            cuts.add(cutOf(frame, file));
            long duration = Math.round(frame.path("duration").asInt() * FRAMES_IN_A_MILLISECOND);
            durations.add(
                    frame.has("duration")
                            ? (int) Math.max(1, Math.min(Frame.LONGEST, duration))
                            : Frame.USUAL_DURATION);
        }
        return cuts.isEmpty() ? Optional.empty() : Optional.of(new Cutting(cuts, durations));
    }

    private static JsonNode parse(Path file) throws FileFault {
        try {
            return new ObjectMapper().readTree(GameFiles.readBytes(file));
        } catch (IOException e) {
            throw unusable(file);
        }
    }

    private static Cut cutOf(JsonNode frame, Path file) throws FileFault {
        JsonNode place = frame.path("frame");
        Cut cut = new Cut(
                place.path("x").asInt(-1),
                place.path("y").asInt(-1),
                place.path("w").asInt(),
                place.path("h").asInt());
        if (Math.min(cut.x(), cut.y()) < 0
                || Math.min(cut.width(), cut.height()) < 1
                || Math.max(cut.width(), cut.height()) > Bitmap.LONGEST_SIDE) {
            throw unusable(file);
        }
        if (frame.path("trimmed").asBoolean() || frame.path("rotated").asBoolean()) {
            throw new FileFault(file, Words.of("import.trimmed", file.getFileName()));
        }
        return cut;
    }

    private static FileFault unusable(Path file) {
        return new FileFault(file, Words.of("import.bad-data", file.getFileName()));
    }
}
