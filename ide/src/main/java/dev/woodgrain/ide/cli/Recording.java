package dev.woodgrain.ide.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.woodgrain.emulator.Tv;
import dev.woodgrain.ide.files.Exports;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.play.Photo;
import dev.woodgrain.recording.RecordedFrame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The frames of a run. They are held until it is over, so that a game that stops half way leaves no files. */
final class Recording {
    private final Tv tv;
    private final List<RecordedFrame> frames = new ArrayList<>();

    Recording(Tv tv) {
        this.tv = tv;
    }

    void add(RecordedFrame frame) {
        frames.add(frame);
    }

    void writeTo(Path folder) throws FileFault {
        Exports.makeFolder(folder);
        for (RecordedFrame frame : frames) {
            String stem = "frame-" + frame.number();
            Exports.write(Map.of(
                    folder.resolve(stem + ".ram"), frame.ramText().getBytes(US_ASCII),
                    folder.resolve(stem + ".tia"), frame.tiaText().getBytes(US_ASCII),
                    folder.resolve(stem + ".png"), Photo.smallPng(frame.picture(), tv)));
        }
    }
}
